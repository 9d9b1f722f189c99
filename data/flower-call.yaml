# One real call: the four messages of 03-frameworks/3_1_1_Chat.py in huangjia2019/ai-agents,
# with the usage that 黄佳's book reports for it. The reply's text was never published.
version: 1
model: gpt-4-turbo-preview
reported: {prompt_tokens: 89, output_tokens: 254}
assumed: {question_tokens: 20}
roles: [system, user, assistant, user]
wordings:
  script:
    - 您是一个帮助用户了解鲜花信息的智能助手,并能够输出JSON格式的内容。
    - 生日送什么花最好？
    - 玫瑰是生日礼物的热门选择。
    - 送货需要多长时间？
  # Model-translated.
  en:
    - You are a smart assistant that helps users learn about flowers, and you can output content in JSON format.
    - What flowers are best for a birthday?
    - Roses are a popular choice of birthday gift.
    - How long does delivery take?
  ru:
    - Вы умный помощник, который рассказывает пользователям о цветах и умеет выводить данные в формате JSON.
    - Какие цветы лучше подарить на день рождения?
    - Розы — популярный подарок на день рождения.
    - Сколько времени занимает доставка?
