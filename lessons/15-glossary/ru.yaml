# Model-translated from en.yaml, version c67ac8dd.
appendix: true
title: Словарь терминов
question: Каждый термин на трёх языках и случаи, когда четыре текста называют одним словом разные вещи.
