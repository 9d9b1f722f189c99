# The controls that work in `goldfish export`, and their values. See docs/export.md.
four-stages: {stage: all, question: all, frames: all}
token-lens: {wording: all, encoding: all}
languages: {talk: all, frames: all}
longest-reply: {reply: all}
own-call: served
