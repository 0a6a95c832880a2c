// Every text of the page, in English and in Chinese. The host also serves it in Traditional Chinese.
const WORDS = {
  gomoku: ["Gobang", "五子棋"], xiangqi: ["Xiangqi", "象棋"], language: ["中文", "EN"],
  freestyle: ["Freestyle", "无禁手"], standard: ["Standard", "标准"], renju: ["Renju", "有禁手"],
  caro: ["Caro", "越南规则"], "caro-exact": ["Caro, exactly five", "越南规则（长连不胜）"],
  black: ["Black", "黑方"], white: ["White", "白方"], red: ["Red", "红方"],
  host: ["The host", "房主"], guest: ["The guest", "棋友"], name: ["Your name", "你的名字"],
  away: ["Away", "暂时离开"], offline: ["Not connected", "未连接"],
  connecting: ["Connecting…", "正在连接…"],
  advice: ["You must be on the host's network, and its firewall must let Gobang in.", "请确认与房主在同一网络，且其防火墙允许五子棋程序联网。"],
  "closed ended": ["The invitation has ended.", "邀请已经结束。"],
  "closed replaced": ["The game goes on where the link was opened last.", "对局已转到最后打开链接的地方。"],
  "closed full": ["There is no room for more spectators.", "观战人数已满。"],
  "closed version": ["Please load this page again.", "请刷新页面。"],
  "closed malformed": ["Please load this page again.", "请刷新页面。"],
  back: ["Play here", "在这里继续"],

  "step move": ["Your move", "轮到你走"],
  "step place": ["Place the next stone", "请摆下一颗开局棋子"],
  "step colour": ["Choose your colour", "请选择执黑或执白"],
  "step declare": ["How many fifth moves?", "第五手几打？"],
  fifths: ["Black will offer {0} fifth moves.", "第五手 {0} 打。"],
  "step offer": ["Offer {0} fifth moves", "请给出 {0} 个打点"],
  "step keep": ["Keep one of the fifth moves", "请留下一个打点"],
  waiting: ["Waiting for {0}", "等待 {0}"], sending: ["Sending…", "正在发送…"],
  last: ["Last move: {0}", "上一手：{0}"], confirm: ["Confirm", "确定"], cancel: ["Cancel", "取消"],
  "choice black": ["Be Black", "执黑"], "choice white": ["Be White", "执白"],
  "choice place": ["Add two", "再摆两子"], "choice offer": ["Offer ten", "五手十打"],

  pass: ["Pass", "停一手"], resign: ["Resign", "认输"], sure: ["Resign this game?", "确定认输吗？"],
  draw: ["Draw?", "求和"], "take-back": ["Undo", "悔棋"], rematch: ["Rematch", "再来一局"],
  accept: ["Accept", "同意"], decline: ["Decline", "拒绝"], asked: ["Waiting for an answer…", "等待对方答复…"],
  "asks draw": ["{0} offers a draw", "{0} 提议和棋"],
  "asks take-back": ["{0} asks to take a move back", "{0} 请求悔棋"],
  "asks help": ["{0} asks to use hints and analysis", "{0} 请求使用提示和分析"],
  "asks rematch": ["{0} asks for a rematch", "{0} 想再来一局"],

  say: ["Say…", "说一句…"], said: ["{0}: {1}", "{0}：{1}"],
  "phrase hello": ["Hello!", "你好！"], "phrase good-move": ["Good move!", "好棋！"], "phrase oops": ["Oops!", "哎呀！"],
  "phrase wait": ["One moment, please.", "请稍等。"], "phrase thanks": ["Thank you.", "谢谢。"],
  "phrase good-game": ["Good game!", "多谢指教！"], "phrase declined": ["No, thank you.", "不了，谢谢。"],

  won: ["You win!", "你赢了！"], wins: ["{0} wins", "{0} 获胜"], drawn: ["A draw", "和棋"],
  five: ["Five in a row.", "五子连珠。"], foul: ["A forbidden point.", "禁手。"],
  "full-board": ["The board is full.", "棋盘已满。"], "two-passes": ["Both players passed.", "双方都停了一手。"],
  checkmate: ["Checkmate.", "绝杀。"], stalemate: ["No legal move.", "困毙。"],
  "perpetual-check": ["Perpetual check loses.", "长将判负。"], "perpetual-chase": ["Perpetual chase loses.", "长捉判负。"],
  repetition: ["The same position came three times.", "同一局面出现三次。"],
  "no-capture": ["60 moves each without a capture.", "六十回合未吃子。"],
  "no-attackers": ["Neither side has an attacking piece.", "双方都没有进攻子力。"],
  resignation: ["By resignation.", "一方认输。"], time: ["Time ran out.", "超时。"], agreement: ["By agreement.", "双方同意。"],
};

export const PHRASES = ["hello", "good-move", "oops", "wait", "thanks", "good-game"];

export function words(language, key, ...values) {
  const template = Object.hasOwn(WORDS, key) ? WORDS[key][language === "zh" ? 1 : 0] : key.split(" ").pop();
  return template.replace(/\{(\d)\}/g, (_, index) => values[index]);
}
