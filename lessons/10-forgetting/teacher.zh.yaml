# Model-translated from teacher.en.yaml, version 3a852b67.
aim: 学生能列出一个事实最终会留在哪些地方，并凭证据分清隐藏、删除和彻底删除。
notes:
  - 追查地址之前，让全班在黑板上列出第 5 至 9 章会把事实复制到哪些地方。
  - 在“写入前的检查”里，务必要求只用虚构的机密。没被拦下的内容会写到磁盘上。
  - 让一个学生扮演欧文，另一个扮演模型。不管他们说什么，结果都不会变。
  - 时间不够，就跳过“她改主意了”实验。
misconceptions:
  - belief: 搜不到，就是没了。
    response: 选择“隐藏”，再打开日志文件。
  - belief: 系统消息写得够严厉，就能把各个用户的事实隔开。
    response: 问问提示词里有什么。只有程序里的过滤器才能把事实挡在提示词之外。
discussion:
  - 过敏的是玛尔塔的母亲。需要征得谁的同意？
  - 彻底删除一周后，有人恢复了备份。花店事先得留下什么，才能再删一次？
challenge:
  answer: >-
    司机的便条用了街名的缩写，所以“Wisteria Crescent”会漏掉它。“Wisteria”会误删紫藤那条，“Crescent”会误删礼堂那条。用“9 Wisteria”，再删掉备份，就可以了。
  settings: {phrase: 9 Wisteria, backup: true}
  then: [check]
