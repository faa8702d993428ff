import type { page as english } from "../../en/lessons/page.ts";

export const page: typeof english = {
  contents: "课程与教学材料",
  lesson: (number) => `第 ${number} 课`,
  minutes: (minutes) => `${minutes} 分钟`,
  previous: "上一页",
  next: "下一页",
  figure: (number) => `图 ${number}`,
  restore: "恢复原状",
  takeOut: "在实验室中打开",
  predict: "先预测，再运行",
  run: "运行",
  reveal: "查看答案",
  letters: { a: "A", b: "B", c: "C" },
  print: "打印",
  credit:
    "PLSA 由 Thomas Hofmann 提出（“Probabilistic Latent Semantic Analysis”, UAI 1999）。课程的正文、示例数据和译文均由语言模型撰写。",

  controls: {
    again: "重新抽样",
    length: "每家店的销量",
    tolerance: "相对容差",
    start: "初始值",
    uniform: "均匀",
    nudged: "轻推一下",
    seed: "随机种子",
    repeats: "该词出现的次数",
  },
  figures: {
    counts: "计数",
    firstDie: "店铺的骰子",
    secondDie: "主题的骰子",
    sales: "抽到的商品",
    topics: ["食品", "五金"],
    truth: "真实值",
    recovered: "估计值",
    shareOf: (topic) => `各店的“${topic}”占比`,
    runs: (count) => `${count} 次`,
  },

  labels: {
    cafe: "咖啡馆",
    bakery: "面包店",
    market: "集市",
    garage: "修车行",
    shipyard: "造船厂",
    workshop: "作坊",
    tea: "茶",
    cake: "蛋糕",
    bag: "袋子",
    bolt: "螺栓",
    nut: "螺母",
  },
  corpus: {
    topics: ["医疗", "计算机"],
    words: "病毒 医生 病人 发烧 疫苗 电脑 文件 邮件 软件",
    sentences: `医生 告诉 病人 发烧 是 病毒 引起 的
发烧 的 病人 应该 去 看 医生
疫苗 保护 病人 不受 病毒 侵害
打完 疫苗 后 医生 检查 了 有没有 发烧
病毒 藏 在 文件 里 随 邮件 而来
用 这个 软件 在 电脑 上 打开 文件
软件 在 电脑 里 发现 了 病毒
任何 电脑 都 能 用 邮件 发送 文件`,
    twins: `医生 写 了 一封 关于 病毒 的 邮件
医生 打开 邮件 中 了 病毒`,
    newcomer: "病人 给 医生 写 了 一封 关于 疟疾 的 邮件",
    lone: "发烧",
  },

  guide: {
    name: "教师指南",
    title: "50 分钟讲完 PLSA：教师指南",
    intro:
      "学生只需了解条件概率和对数，不需要微积分。把页面投影出来，让学生用手机跟着看：每一课都有自己的链接。遇到问题时，请在点击“运行”*之前*先让大家投票。时间不够的话，只讲第 1、2、5 课也能自成一体。练习适合留作作业，每个学生可以用不同的随机种子。",
    clock: "分钟",
    show: "演示什么",
    ask: "提问",
    answer: "答案",
  },
  exercise: {
    name: "练习",
    title: "手算一次 EM 迭代",
    intro:
      "任何一张小表都能生成练习。随机种子决定一组便于手算的初始值，因此每个学生都可以有自己的题目。解答会另起一页打印。",
    withSolution: "附上解答",
    check: "在逐步演示中打开",
    useSmall: "使用第 2 课的表",
    tooLarge: (rows, columns, k) => `练习最多可以有 ${rows} 行、${columns} 列和 ${k} 个主题。`,
    student: "姓名",
    solution: "解答",
    given: "下面是计数表和参数的初始值。计算保留三位小数。",
    eStep: "*E 步*　对每个计数，求 $P(y|x)$ 和责任度 $P(z|x,y)$，再把计数拆成各主题的份额。",
    mStep: "*M 步*　把份额分别按行、按列相加，再归一化，得到新的参数。",
    likelihood:
      "*检验*　在上表填入新的 $P(y|x)$，再取 $P(x) = n(x)/N$，求更新前后的对数似然。它上升了吗？",
    pieces: "份额",
    sums: "份额之和",
    total: "合计",
    fresh: "新的",
    before: "更新前",
    after: "更新后",
    example: "例如：",
    rounding: "计算过程中没有舍入，所以末位数字可能与手算结果不同。",
  },
};
