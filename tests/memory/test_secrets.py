import pytest
from hypothesis import given
from hypothesis import strategies as st

from goldfish.memory.secrets import clean, find_secrets

FILL = "a1B2c3D4"
SECRETS = [
    ("my key is {}.", "sk-proj-" + FILL * 4),
    ("密钥是{}请保存", "sk-ant-api03-" + FILL * 4),
    ("use {}", "sk-" + "abcdefgh" * 4),
    ("{}", "AKIA" + "A1B2" * 4),
    ("token {}", "ghp_" + FILL * 5),
    ("{}", f"eyJ{FILL}.eyJ{FILL}.{FILL}"),
    ("Authorization: Bearer {}", FILL * 3),
    ("AWS_SECRET_ACCESS_KEY={}", FILL * 2 + "/" + FILL),
    ("{}\nthanks", "-----BEGIN RSA PRIVATE" + " KEY-----\nMIIE\n-----END RSA PRIVATE KEY-----"),
    ("postgres://ada:{}@db/shop", "swordfish"),
    ("My password is {}.", "swordfish"),
    ("My password is {}", "opensesame!"),
    ("My password is: {}", "swordfish"),
    ("my password is {} so keep it", "hunter2"),
    ("The password for my bank is {}", "Tr0ub4dor&3"),
    ('passphrase is "{}"', "correct horse battery"),
    ("DB_PASSWORD={}", "swordfish"),
    ("My PIN is {}", "4821"),
    ("Мой пароль от почты — {}", "рыбамеч"),
    ("мой пароль {}", "qwerty123"),
    ("我的密码是{}，别告诉别人", "abc123"),
    ("card {} 12/30", "4111 1111 1111 1111"),
    ("卡号{}。", "5555-5555-5555-4444"),
    ("amex {}", "378282246310005"),
]
HARMLESS = [
    "My password is kept in a safe",
    "Uses a password manager.",
    "Her password is expired.",
    "Forgot the password yesterday",
    "password = input('?')",
    "password: str",
    "Забыл пароль от почты",
    "我忘记密码了",
    "Order 4111 1111 1111 1112, at 1766641910000, phone +7 916 123 45 67",
    "pi is 0.4111111111111111",
    "a risk-assessment-framework-2024 and sk-learn",
    "commit 83378aad7e74a0e2bb8f37c007a9685fb4609d8a",
    "max_token: 4096, https://example.org:8080/a@b",
    "The secret is patience. Shopping: milk. Pin: the goal",
    "Pin numpy==2.4 and pin 2024's goals",
]


@pytest.mark.parametrize(("frame", "secret"), SECRETS)
def test_a_secret_is_removed_and_the_rest_is_kept(frame, secret):
    assert clean(frame.format(secret)) == frame.format("[secret]")


@pytest.mark.parametrize("text", HARMLESS)
def test_ordinary_text_is_no_secret(text):
    assert find_secrets(text) == []


@given(st.lists(st.sampled_from([frame.format(secret) for frame, secret in SECRETS] + HARMLESS)))
def test_cleaned_text_holds_no_secret(lines):
    assert find_secrets(clean("\n".join(lines))) == []
