# Model-translated from en.yaml, version c67ac8dd.
appendix: true
title: 术语表
question: 每个术语的三种语言对照，以及四篇文本里同词不同义的地方。
