# Where each cited claim stands. A phrase only locates a passage; our words are in en.yaml.
version: 1
anchors:
  A:
    a-four-kinds: {section: "1", line: 6, phrase: "一口气数出四种"}
    a-time-to-change: {section: "1", line: 7, phrase: "改一次要多久"}
    a-traceable: {section: "1", line: 14, phrase: "决定了后面所有的取舍"}
    a-weights: {section: "2", line: 19, phrase: "挪完就固定了"}
    a-no-provenance: {section: "2", line: 23, phrase: "存法本身就不保留出处"}
    a-invented-price: {section: "2", line: 24, phrase: "不是因为它想骗你"}
    a-resent-context: {section: "3", line: 26, phrase: "天天在用的记忆"}
    a-context-wins: {section: "3", line: 28, phrase: "这是个期待,不是保证"}
    a-one-mechanism: {section: "3", line: 35, phrase: "两套写法不同"}
    a-bill: {section: "4", line: 38, phrase: "已知的账单"}
    a-four-messages: {section: "4", line: 39, phrase: "四条消息各自属于"}
    a-rose-wording: {section: "4", line: 44, phrase: "玫瑰花是生日礼物"}
    a-planted-reply: {section: "4", line: 45, phrase: "它从没说过这句话"}
    a-unseen-weights: {section: "4", line: 51, phrase: "回答里真正的内容"}
    a-memory-cost: {section: "4", line: 53, phrase: "这一轮的记忆成本"}
    a-assumed-question: {section: "4", line: 57, phrase: "这个数是我们假设的"}
    a-363: {section: "4", line: 59, phrase: "下一轮的输入 ≈ 363"}
    a-own-words: {section: "4", line: 60, phrase: "它自己上一轮说的话"}
    a-recurrence: {section: "4", line: 61, phrase: "这个式子只加不减"}
    a-longer-dearer: {section: "4", line: 61, phrase: "对话越长越贵越慢"}
    a-ten-snippets: {section: "5", line: 64, phrase: "搜索工具返回的十条新闻摘要"}
    a-tool-output: {section: "5", line: 66, phrase: "工具产出的东西比对话贵"}
    a-overloaded: {section: "5", line: 66, phrase: "那一整章的起因"}
    a-fine-tuning: {section: "6", line: 71, phrase: "动的范围小、花的时间短"}
    a-three-parts: {section: "7", line: 76, phrase: "这三块书里都没有展开"}
    a-external-store: {section: "7", line: 78, phrase: "东西存在你自己的库里"}
    a-last-five: {section: "7", line: 79, phrase: "已经是一种压缩策略"}
    a-window-limit: {section: "8", line: 82, phrase: "一次能读进的长度"}
    a-hosted-api: {section: "8", line: 87, phrase: "托管接口自己会压"}
    a-never-solved: {section: "8", line: 90, phrase: "零处给解法"}
    a-what-to-drop: {section: "8", line: 91, phrase: "哪些该丢、哪些该留"}
    a-letta-tiers: {section: "9", line: 95, phrase: "该框架把记忆分成三层"}
    a-letta-tools: {section: "9", line: 95, phrase: "让它自己往硬盘里写"}
    a-mem0-pipeline: {section: "9", line: 98, phrase: "一次写入是一条直线流程"}
    a-mem0-conflicts: {section: "9", line: 98, phrase: "留给取回那一端的排序"}
    a-second-brain: {section: "9", line: 103, phrase: "只是对象从"}
  B:
    b-stateless: {section: "8.1", line: 8, phrase: "模型本身是无状态的"}
    b-goldfish: {section: "8.1", line: 11, phrase: "水族箱里贴的便利贴"}
    b-three-layers: {section: "8.2", line: 13, phrase: "记忆分三层"}
    b-window-fills: {section: "8.3", line: 18, phrase: "窗口迟早被塞满"}
    b-goal-lost: {section: "8.3", line: 20, phrase: "模型忘了任务初衷"}
    b-overflow: {section: "8.3", line: 21, phrase: "任务直接失败"}
    b-three-strategies: {section: "8.4", line: 23, phrase: "有三种处理策略"}
    b-orphan: {section: "8.4", line: 27, phrase: "最早的被删掉"}
    b-truncation: {section: "8.4", line: 28, phrase: "删掉最早的消息"}
    b-truncation-free: {section: "8.4", line: 29, phrase: "简单、零成本"}
    b-pin-first: {section: "8.4", line: 34, phrase: "做法:保留第一条"}
    b-summary-window: {section: "8.4", line: 34, phrase: "中间的总结成摘要"}
    b-summary-cost: {section: "8.4", line: 36, phrase: "总结本身要调一次"}
    b-branch-summary: {section: "8.4", line: 37, phrase: "策略三:分支总结"}
    b-compaction: {section: "8.4", line: 38, phrase: "总结成结构化摘要"}
    b-how-to-choose: {section: "8.4", line: 42, phrase: "选策略的原则"}
    b-persistence: {section: "8.5", line: 45, phrase: "把会话存到磁盘"}
    b-append-only: {section: "8.5", line: 51, phrase: "加一条只追加一行"}
    b-crash: {section: "8.5", line: 52, phrase: "已写入的行不损坏"}
    b-resume: {section: "8.5", line: 55, phrase: "任务跑到一半"}
    b-trace-back: {section: "8.5", line: 57, phrase: "之前干过什么"}
    b-secrets: {section: "8.6", line: 60, phrase: "持久化前要考虑加密"}
    b-pollution: {section: "8.6", line: 61, phrase: "旧记忆里的错误结论"}
    b-memory-cost: {section: "8.6", line: 62, phrase: "记忆越长"}
    b-long-term: {section: "8.7", line: 67, phrase: "独立于单次会话存储"}
    b-long-term-kinds: {section: "8.7", line: 68, phrase: "用户的习惯与要求"}
    b-static-prefix: {section: "8.7", line: 72, phrase: "偏好写进前缀"}
    b-prefix-cache: {section: "8.7", line: 73, phrase: "几乎不增加成本"}
    b-retrieval: {section: "8.7", line: 75, phrase: "模型需要时检索相关片段"}
    b-memory-vs-rag: {section: "8.7", line: 75, phrase: "可检索的外部资料"}
    b-depth: {section: "8.7", line: 77, phrase: "关系长度决定"}
    b-long-term-privacy: {section: "8.7", line: 80, phrase: "泄露面更大"}
    b-stale: {section: "8.7", line: 81, phrase: "用户偏好会变"}
    b-try-growth: {section: "end", line: 88, phrase: "感受记忆膨胀"}
    b-try-strategies: {section: "end", line: 89, phrase: "比较三种策略"}
    b-try-persistence: {section: "end", line: 90, phrase: "关闭重开"}
    b-try-preference: {section: "end", line: 91, phrase: "对比成本与效果"}
  C:
    c-two-scales: {section: "1", line: 13, phrase: "持久化记忆分成两个尺度"}
    c-three-troubles: {section: "1", line: 13, phrase: "同样的三个麻烦"}
    c-locomo: {section: "2", line: 21, phrase: "个会话的超长对话"}
    c-locomo-tasks: {section: "2", line: 21, phrase: "事件摘要和多模态生成"}
    c-three-levels: {section: "2", line: 22, phrase: "第一层基础回忆"}
    c-two-cars: {section: "2", line: 22, phrase: "用户有两辆车"}
    c-two-rulers: {section: "2", line: 24, phrase: "主动服务是无指令的"}
    c-three-questions: {section: "3", line: 28, phrase: "而且互相正交"}
    c-where: {section: "3", line: 31, phrase: "用户长期记忆（跨会话）、业务"}
    c-what: {section: "3", line: 33, phrase: "存什么？ 情景记忆"}
    c-trajectory: {section: "3", line: 35, phrase: "轨迹是流水账"}
    c-bug-chain: {section: "4", line: 41, phrase: "同时引入新的"}
    c-simple-notes: {section: "4", line: 45, phrase: "但关联性丢了"}
    c-enhanced-notes: {section: "4", line: 46, phrase: "改一处要记得改所有处"}
    c-json-cards: {section: "4", line: 47, phrase: "刚性单分类塞不下"}
    c-advanced-cards: {section: "4", line: 48, phrase: "在结构之上加元数据"}
    c-two-doctors: {section: "4", line: 48, phrase: "用户父亲的心脏科医生"}
    c-mothers-medicine: {section: "4", line: 50, phrase: "最近开始服用氨氯地平"}
    c-hybrid: {section: "4", line: 52, phrase: "不是选一个最强的"}
    c-three-jobs: {section: "5", line: 56, phrase: "有三类活它干不了"}
    c-uncertain: {section: "5", line: 58, phrase: "算错了不留痕迹"}
    c-user-as-code: {section: "5", line: 60, phrase: "把规则写成普通函数"}
    c-log-is-truth: {section: "5", line: 62, phrase: "状态是派生缓存"}
    c-replay: {section: "5", line: 64, phrase: "从检查点重放日志"}
    c-overwriting: {section: "5", line: 65, phrase: "不可逆地丢掉原始数据"}
    c-vendor-figure: {section: "5", line: 65, phrase: "从 71.4 涨到 92.5"}
    c-suits-code: {section: "5", line: 67, phrase: "写不出判定函数"}
    c-write-time: {section: "5", line: 69, phrase: "一定算才是本质"}
  D:
    d-record-is-input: {section: "18.5", line: 6, phrase: "не автоматическое дообучение"}
    d-stop-reason: {section: "18.5", line: 7, phrase: "иметь причину остановки"}
    d-builder: {section: "18.5", line: 7, phrase: "Поиск выбирает фрагменты"}
    d-right-to-act: {section: "18.5", line: 7, phrase: "Право действия проверяет программа"}
    d-four-places: {section: "18.5", line: 10, phrase: "Model weights меняются только"}
    d-lifetimes: {section: "18.5", line: 10, phrase: "разные lifetime, доступ и риски"}
    d-tail-k: {section: "18.5", line: 11, phrase: "можно ограничить последними"}
    d-summary-distorts: {section: "18.5", line: 13, phrase: "может исказить исходные сообщения"}
    d-summary-sources: {section: "18.5", line: 13, phrase: "или ссылка на них"}
    d-consent: {section: "18.5", line: 13, phrase: "требует явного purpose"}
    d-record: {section: "18.5", line: 67, phrase: "fact,source,scope,created,expires"}
    d-lifecycle: {section: "18.5", line: 112, phrase: "actor для каждого события"}
    d-user-sees: {section: "18.5", line: 112, phrase: "зачем и до какого срока"}
    d-access-filters: {section: "18.5", line: 112, phrase: "те же access filters"}
    d-clear-indexes: {section: "18.5", line: 112, phrase: "кнопка очистки удаляет"}
    d-hiding: {section: "18.5", line: 114, phrase: "не доказывает удаление"}
    d-more-is-not-better: {section: "18.5", line: 114, phrase: "Больше истории не всегда лучше"}
    d-privacy-review: {section: "18.5", line: 114, phrase: "нельзя добавлять без data audit"}
    d-only-when-read: {section: "18.5", line: 123, phrase: "влияет только когда"}
