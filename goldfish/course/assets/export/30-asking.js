// Predictions and quizzes, with the replies that the served labs gave.

const noticeBlock = (text, tone) => ({ html: noticeOf(text, tone).outerHTML });
const optionOf = (question, id) => question.options.find((option) => option.id === id);

function staticPrediction({ question, words }, { panel, show, keep }) {
  const answer = answerChoices(question.id, null);
  const lock = pushButton("lock", words.lock, true, () => {
    const guess = optionOf(question, answer.chosen());
    if (!guess) return show([noticeBlock(words.choose, "bad")]);
    settle(guess);
    keep({ id: question.id, first: guess.id, latest: guess.id });
  });
  function settle(guess) {
    answer.choose(guess?.id);
    for (const control of panel.querySelectorAll("input, button")) control.disabled = Boolean(guess);
    show(guess?.blocks ?? []);
  }
  answer.pose(question);
  panel.append(answer, lock);
  return { restore: ([record]) => settle(optionOf(question, record?.first)) };
}

function staticQuiz({ about, questions, words }, { header, panel, show, keep }) {
  const [firsts, latests] = [new Map(), new Map()];
  let place = 0;
  const answer = answerChoices(about.lab, () => draw());
  const next = pushButton("next", "", false, () => turnTo((place + 1) % questions.length));
  const check = pushButton("check", words.check, true, () => {
    const question = questions[place];
    const option = optionOf(question, answer.chosen());
    if (!option) return draw([noticeBlock(words.choose, "bad")]);
    if (!firsts.has(question)) firsts.set(question, option);
    latests.set(question, option);
    draw(option.blocks);
    keep({ id: question.id, first: option.id, latest: option.id });
  });

  function draw(feedback = []) {
    const right = [...firsts.values()].filter((option) => option.right).length;
    const lines = [filled(words.place, { place: place + 1, questions: questions.length })];
    if (firsts.size) lines.push(filled(words.score, { right, answered: firsts.size }));
    show([...feedback, { html: element("p", "gf-small", lines.join(" ")).outerHTML }]);
  }
  function turnTo(chosen) {
    place = chosen;
    const question = questions[place];
    header.innerHTML = question.header;
    next.textContent = place === questions.length - 1 ? words.first : words.next;
    answer.pose(question);
    answer.choose(latests.get(question)?.id);
    draw(latests.get(question)?.blocks);
  }
  function restore(records) {
    firsts.clear();
    latests.clear();
    for (const question of questions) {
      const record = records.find(({ id }) => id === question.id);
      const first = optionOf(question, record?.first);
      if (!first) continue;
      firsts.set(question, first);
      latests.set(question, optionOf(question, record.latest) ?? first);
    }
    turnTo(Math.max(0, questions.findIndex((question) => !firsts.has(question))));
  }

  panel.append(answer, check, next);
  panel.after(quizOnPaper(questions));
  turnTo(0);
  return { restore };
}

// Paper has no "next" button.
function quizOnPaper(questions) {
  const list = element("ol", "gf-on-paper");
  for (const { header, options } of questions) {
    const choices = element("ul", "");
    choices.append(...options.map(({ text }) => element("li", "", text)));
    list.appendChild(element("li", "")).append(made("div", "", { innerHTML: header }).lastChild, choices);
  }
  return list;
}
