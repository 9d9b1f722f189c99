# Model-translated from en.yaml, version 012b6fdb.
appendix: true
title: 哪种智能体用哪种记忆
question: 一页看完整门课。找到你的情况，先试首选的办法，再实测效果。
