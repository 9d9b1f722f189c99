# Text A's closing map into the book. `map_line` is the row's own line in text A.
version: 1
rows:
  four-kinds:
    chapter: "2.3 Agent的各种记忆机制"
    map_line: 118
    backs: [a-four-kinds]
    locators:
      - {file: text/19-ch02-03-2-3-agent.txt, line: 5, phrase: "大模型形成记忆的机制可以总结为以下几种"}
  pre-training:
    chapter: "2.3 Agent的各种记忆机制"
    map_line: 119
    backs: [a-weights]
    locators:
      - {file: text/19-ch02-03-2-3-agent.txt, line: 9, phrase: "通过预训练形成记忆"}
      - {file: text/19-ch02-03-2-3-agent.txt, line: 11, phrase: "调整神经元的权重"}
  knowledge-is-memory:
    chapter: "1.3 Agent的大脑：大模型的通用推理能力"
    map_line: 120
    backs: [a-weights]
    locators:
      - {file: text/10-ch01-03-1-3-agent.txt, line: 143, phrase: "这些预训练时获得的知识"}
  context:
    chapter: "2.3 Agent的各种记忆机制"
    map_line: 121
    backs: [a-resent-context, a-context-wins]
    locators:
      - {file: text/19-ch02-03-2-3-agent.txt, line: 15, phrase: "上下文互动"}
      - {file: text/19-ch02-03-2-3-agent.txt, line: 17, phrase: "优先考虑上下文"}
  short-and-long:
    chapter: "2.1 Agent的四大要素"
    map_line: 122
    backs: [a-resent-context]
    locators:
      - {file: text/17-ch02-01-2-1-agent.txt, line: 17, phrase: "短期记忆与上下文学习有关"}
  flower-call:
    chapter: "3.1 何谓OpenAI API"
    map_line: 123
    backs: [a-four-messages, a-planted-reply, a-rose-wording, a-bill]
    locators:
      - {file: text/25-ch03-01-3-1-openai-api.txt, line: 148, phrase: "您是一个帮助用户了解鲜花信息的智能助手"}
      - {file: text/25-ch03-01-3-1-openai-api.txt, line: 222, phrase: "prompt_tokens=89"}
      - {file: text/25-ch03-01-3-1-openai-api.txt, line: 221, phrase: "completion_tokens=254"}
  ten-snippets:
    chapter: "6.5 深挖AgentExecutor的运行机制"
    map_line: 124
    backs: [a-ten-snippets, a-tool-output]
    locators:
      - {file: text/46-ch06-05-6-5-agentexecutor.txt, line: 189, phrase: "今年基本上进货价都在25~30元"}
  overloaded:
    chapter: "7.1 Plan-and-Solve策略的提出"
    map_line: 125
    backs: [a-overloaded, a-never-solved]
    locators:
      - {file: text/49-ch07-01-7-1-plan-and-solve.txt, line: 62, phrase: "增加提示词的规模"}
  fine-tuning:
    chapter: "2.3 Agent的各种记忆机制"
    map_line: 126
    backs: [a-fine-tuning]
    locators:
      - {file: text/19-ch02-03-2-3-agent.txt, line: 21, phrase: "针对特定任务的微调进行增强"}
  external-store:
    chapter: "2.3 Agent的各种记忆机制"
    map_line: 127
    backs: [a-external-store, a-three-parts, a-second-brain]
    locators:
      - {file: text/19-ch02-03-2-3-agent.txt, line: 25, phrase: "艾宾浩斯遗忘曲线"}
      - {file: text/19-ch02-03-2-3-agent.txt, line: 27, phrase: "外挂第二"}
  last-five:
    chapter: "3.2 何谓LangChain"
    map_line: 128
    backs: [a-last-five]
    locators:
      - {file: text/26-ch03-02-3-2-langchain.txt, line: 171, phrase: "最近5次工具使用过程的列表"}
  hosted-api:
    chapter: "4.3 Assistants API的简单示例"
    map_line: 129
    backs: [a-hosted-api]
    locators:
      - {file: text/32-ch04-03-4-3-assistants-api.txt, line: 225, phrase: "无法有效控制运行助手的成本"}
