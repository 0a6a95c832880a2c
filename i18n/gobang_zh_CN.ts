<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>gobang</name>
    <message>
        <source>&amp;Coach</source>
        <translation>教练(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Opponent</source>
        <translation>对手(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>对局(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>声音(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>10 minutes, and 60 s a move</source>
        <translation>局时 10 分钟，步时 60 秒</translation>
    </message>
    <message>
        <source>2 hours, plus 30 s a move</source>
        <translation>2 小时，每步加 30 秒</translation>
    </message>
    <message>
        <source>20 minutes, then 3 × 30 s of byo-yomi</source>
        <translation>20 分钟，30 秒读秒 3 次</translation>
    </message>
    <message>
        <source>3 minutes, plus 2 s a move</source>
        <translation>局时 3 分钟，每步加 2 秒</translation>
    </message>
    <message>
        <source>60 moves each without a capture.</source>
        <translation>双方连续 60 回合未吃子。</translation>
    </message>
    <message>
        <source>A .psq file cannot hold a pass. Save this game as SGF.</source>
        <translation>.psq 文件无法记录“停一手”。请将本局保存为 SGF。</translation>
    </message>
    <message>
        <source>A .wb file has 226 numbers, but this one has {count}.</source>
        <translation>.wb 文件应有 226 个数字，这个文件却有 {count} 个。</translation>
    </message>
    <message>
        <source>A .wb file holds only a 15×15 board. Save this game as SGF.</source>
        <translation>.wb 文件只能保存 15×15 的棋盘。请将本局保存为 SGF。</translation>
    </message>
    <message>
        <source>A FEN needs 10 ranks, and this has {count}.</source>
        <translation>FEN 应有 10 行，这里有 {count} 行。</translation>
    </message>
    <message>
        <source>A PDF holds at most {limit} moves.</source>
        <translation>一份 PDF 最多容纳 {limit} 步棋。</translation>
    </message>
    <message>
        <source>A RenLib library cannot hold a set-up or a move out of turn. Save this game as SGF.</source>
        <translation>RenLib 棋谱库不能保存中途摆子或同一方连走。请将本局保存为 SGF。</translation>
    </message>
    <message>
        <source>A RenLib library holds only a 15×15 board. Save this game as SGF.</source>
        <translation>RenLib 棋谱库只能保存 15×15 的棋盘。请将本局保存为 SGF。</translation>
    </message>
    <message>
        <source>A board for trying things out</source>
        <translation>一张随你摆的棋盘</translation>
    </message>
    <message>
        <source>A cannon captures by jumping exactly one piece, its screen.</source>
        <translation>炮吃子必须恰好隔一个炮架。</translation>
    </message>
    <message>
        <source>A cannon jumps only to capture.</source>
        <translation>炮不吃子时不能越子。</translation>
    </message>
    <message>
        <source>A cannon mates a general that its own advisors shut in.</source>
        <translation>将被自己的士堵住，一炮将死。</translation>
    </message>
    <message>
        <source>A cannon moves along a line.</source>
        <translation>炮只能走直线。</translation>
    </message>
    <message>
        <source>A central cannon pins the guards, and the mate comes on the back rank.</source>
        <translation>中炮镇住士象，再从底线杀入。</translation>
    </message>
    <message>
        <source>A chariot cannot jump over a piece.</source>
        <translation>车不能越子。</translation>
    </message>
    <message>
        <source>A chariot moves along a line.</source>
        <translation>车只能走直线。</translation>
    </message>
    <message>
        <source>A competition record starts with Black on an empty 15×15 board. Save this game as SGF.</source>
        <translation>博弈大赛棋谱须从 15×15 空盘、黑方先行开始。请将本局存为 SGF。</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>A draw scores half. Practice is left out.</source>
        <translation>和棋计半分，练习局不计。</translation>
    </message>
    <message>
        <source>A file stands where a folder is needed.</source>
        <translation>本该是文件夹的位置上有一个同名文件。</translation>
    </message>
    <message>
        <source>A forbidden move.</source>
        <translation>黑方禁手。</translation>
    </message>
    <message>
        <source>A forced mate in four moves or more.</source>
        <translation>四步或更长的杀棋。</translation>
    </message>
    <message>
        <source>A forced mate in two or three moves.</source>
        <translation>两三步的杀棋。</translation>
    </message>
    <message>
        <source>A four becomes five next move, so block it at once.</source>
        <translation>对方的四下一手就连成五，必须马上挡住。</translation>
    </message>
    <message>
        <source>A four with both ends open cannot be blocked.</source>
        <translation>两头都空着的四是挡不住的。</translation>
    </message>
    <message>
        <source>A general is never captured.</source>
        <translation>不能吃将帅。</translation>
    </message>
    <message>
        <source>A general moves one point along a line.</source>
        <translation>将帅每步只能直走或横走一格。</translation>
    </message>
    <message>
        <source>A gentle start</source>
        <translation>先来个轻松的</translation>
    </message>
    <message>
        <source>A horse checks from a top corner of the palace.</source>
        <translation>马跳到九宫的上角将军。</translation>
    </message>
    <message>
        <source>A horse checks from the point in front of the elephant’s home.</source>
        <translation>马跳到底象前面的点上将军。</translation>
    </message>
    <message>
        <source>A horse moves one point along a line, then one diagonally.</source>
        <translation>马走“日”字。</translation>
    </message>
    <message>
        <source>A key or its value is wrong: {cause}</source>
        <translation>键名或取值有误：{cause}</translation>
    </message>
    <message>
        <source>A lesson file may hold at most {size} KB.</source>
        <translation>课程文件不能超过 {size} KB。</translation>
    </message>
    <message>
        <source>A lesson file must be saved as UTF-8.</source>
        <translation>课程文件必须以 UTF-8 编码保存。</translation>
    </message>
    <message>
        <source>A library file…</source>
        <translation>棋谱库文件…</translation>
    </message>
    <message>
        <source>A move seems to be missing or doubled before number {number}.</source>
        <translation>序号 {number} 之前似乎少了或多了一手。</translation>
    </message>
    <message>
        <source>A note from {name}</source>
        <translation>来自{name}的提示</translation>
    </message>
    <message>
        <source>A number is the moves that the opponent then needs, at most.</source>
        <translation>数字表示对方随后至多几步取胜。</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>A piece cannot move, because it shields its general.</source>
        <translation>一个子挡在将帅前面，因而不能动。</translation>
    </message>
    <message>
        <source>A plugin could not be loaded: {names}</source>
        <translation>插件加载失败：{names}</translation>
    </message>
    <message>
        <source>A quick look found no plain mistake of yours.</source>
        <translation>粗看一遍，没有发现你有明显的失误。</translation>
    </message>
    <message>
        <source>A quotation mark is not closed.</source>
        <translation>有一个引号没有配对。</translation>
    </message>
    <message>
        <source>A reply needs a particular move to answer.</source>
        <translation>写了 reply，就要在 move 里指明具体着法。</translation>
    </message>
    <message>
        <source>A set of puzzles may hold at most {count} positions.</source>
        <translation>一个题集最多只能有 {count} 个局面。</translation>
    </message>
    <message>
        <source>A soldier cannot move back.</source>
        <translation>兵卒不能后退。</translation>
    </message>
    <message>
        <source>A soldier moves one point forward, or sideways once across the river.</source>
        <translation>兵卒每步向前一格，过河后还可以横走。</translation>
    </message>
    <message>
        <source>A soldier moves sideways only once it has crossed the river.</source>
        <translation>兵卒过河后才能横走。</translation>
    </message>
    <message>
        <source>A sound library is missing: {error}</source>
        <translation>缺少声音库：{error}</translation>
    </message>
    <message>
        <source>A thousand years old, and still all fire.</source>
        <translation>活了一千年，火气一点没减。</translation>
    </message>
    <message>
        <source>A {piece} can never reach {point}.</source>
        <translation>{piece}不可能走到 {point}。</translation>
    </message>
    <message>
        <source>AIs</source>
        <translation>AI</translation>
    </message>
    <message>
        <source>About Gobang</source>
        <translation>关于五子棋</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>Accuracy: {first} {a}%, {second} {b}%.</source>
        <translation>准确率：{first} {a}%，{second} {b}%。</translation>
    </message>
    <message>
        <source>Accuracy: {first} · {second}</source>
        <translation>准确率：{first} · {second}</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>添加棋手</translation>
    </message>
    <message>
        <source>Add a person…</source>
        <translation>添加棋手…</translation>
    </message>
    <message>
        <source>Add engine…</source>
        <translation>添加引擎…</translation>
    </message>
    <message>
        <source>Add my version</source>
        <translation>追加我的版本</translation>
    </message>
    <message>
        <source>Add to the file</source>
        <translation>追加到文件</translation>
    </message>
    <message>
        <source>Add two</source>
        <translation>再摆两子</translation>
    </message>
    <message>
        <source>Added for each move</source>
        <translation>每步加秒</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>本机地址</translation>
    </message>
    <message>
        <source>After each game, the opponent nearest to your rating takes the seat.</source>
        <translation>每盘棋结束后，换上等级分和你最接近的对手。</translation>
    </message>
    <message>
        <source>After this defence, no forced win can be found.</source>
        <translation>对方这样一防，就找不到必胜的下法了。</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>All collections</source>
        <translation>全部棋谱集</translation>
    </message>
    <message>
        <source>All cores but one</source>
        <translation>只留一个核心，其余全用</translation>
    </message>
    <message>
        <source>All defences</source>
        <translation>扫描防点</translation>
    </message>
    <message>
        <source>All drills</source>
        <translation>返回专项练习</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>全部棋类</translation>
    </message>
    <message>
        <source>All-round</source>
        <translation>均衡型</translation>
    </message>
    <message>
        <source>Already far behind</source>
        <translation>已是败势</translation>
    </message>
    <message>
        <source>Already lost</source>
        <translation>败局已定</translation>
    </message>
    <message>
        <source>An advisor moves one point diagonally.</source>
        <translation>士每步只能斜走一格。</translation>
    </message>
    <message>
        <source>An advisor or elephant stood where only the other can, and was read as the other.</source>
        <translation>有士摆在象位或象摆在士位，已按所在位置改正。</translation>
    </message>
    <message>
        <source>An elephant cannot cross the river.</source>
        <translation>象不能过河。</translation>
    </message>
    <message>
        <source>An elephant moves two points diagonally.</source>
        <translation>象走“田”字。</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Analysis settings</source>
        <translation>分析设置</translation>
    </message>
    <message>
        <source>Analysis settings…</source>
        <translation>分析设置…</translation>
    </message>
    <message>
        <source>Analyst</source>
        <translation>分析引擎</translation>
    </message>
    <message>
        <source>And {count} more.</source>
        <translation>另有 {count} 条。</translation>
    </message>
    <message>
        <source>Animals beaten</source>
        <translation>战胜的动物</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画效果</translation>
    </message>
    <message>
        <source>Another collection is called “{name}”.</source>
        <translation>已有名为“{name}”的棋谱集。</translation>
    </message>
    <message>
        <source>Another copy of the program has deleted what you selected.</source>
        <translation>所选对局已在本程序的另一个窗口中删除。</translation>
    </message>
    <message>
        <source>Another lesson has the same name after its number.</source>
        <translation>去掉编号后，它和另一课的文件名相同。</translation>
    </message>
    <message>
        <source>Another pass now would draw the game.</source>
        <translation>若再停一手，即为和棋。</translation>
    </message>
    <message>
        <source>Another person</source>
        <translation>双人对弈</translation>
    </message>
    <message>
        <source>Another program changed the file during the save, so it was left alone.</source>
        <translation>保存期间有其他程序改动了这个文件，因此没有覆盖它。</translation>
    </message>
    <message>
        <source>Another program is using the games database.</source>
        <translation>另一个程序正在使用对局库。</translation>
    </message>
    <message>
        <source>Another program or another board has saved it. Replacing it would drop those changes.</source>
        <translation>其他程序或另一个棋盘保存过这个文件，替换会丢掉那些改动。</translation>
    </message>
    <message>
        <source>Any AI plays from this book while it has a move.</source>
        <translation>只要开局库里还有着法，所有 AI 都照谱走。</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>全部日期</translation>
    </message>
    <message>
        <source>Any opponent</source>
        <translation>全部对手</translation>
    </message>
    <message>
        <source>Any position</source>
        <translation>全部局面</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>全部结果</translation>
    </message>
    <message>
        <source>Any rule</source>
        <translation>全部规则</translation>
    </message>
    <message>
        <source>Any side</source>
        <translation>先后手</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>启动参数</translation>
    </message>
    <message>
        <source>As recorded in the file.</source>
        <translation>依棋谱所记。</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Ask to allow hints</source>
        <translation>请求开启提示</translation>
    </message>
    <message>
        <source>At {move}: {reason}</source>
        <translation>{move}：{reason}</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>进攻型</translation>
    </message>
    <message>
        <source>Audio files</source>
        <translation>音频文件</translation>
    </message>
    <message>
        <source>Avoid a foul</source>
        <translation>避开禁手</translation>
    </message>
    <message>
        <source>BDT game list</source>
        <translation>BDT 对局集</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一节</translation>
    </message>
    <message>
        <source>Back to the course</source>
        <translation>返回课程</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>回到对局</translation>
    </message>
    <message>
        <source>Be Black</source>
        <translation>执黑</translation>
    </message>
    <message>
        <source>Be White</source>
        <translation>执白</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Best lines</source>
        <translation>最佳变化</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>最佳着法</translation>
    </message>
    <message>
        <source>Between two dates</source>
        <translation>指定起止日期</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>Black offers that many, and White keeps one. Your opponent may swap first.</source>
        <translation>黑方按此数打点，白方留下其一。对手可先交换。</translation>
    </message>
    <message>
        <source>Black played on a forbidden point.</source>
        <translation>黑方禁手，判负。</translation>
    </message>
    <message>
        <source>Black stone</source>
        <translation>黑子</translation>
    </message>
    <message>
        <source>Block a four</source>
        <translation>挡四</translation>
    </message>
    <message>
        <source>Block a line of your opponent's before it becomes a threat.</source>
        <translation>趁对方还没形成威胁，先挡住对方的一条线。</translation>
    </message>
    <message>
        <source>Block a line of your opponent's with a stone that builds one of yours.</source>
        <translation>攻守兼备：挡住对方的一条线，同时发展自己。</translation>
    </message>
    <message>
        <source>Block a three</source>
        <translation>防活三</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>败着</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Board dump</source>
        <translation>文本棋盘</translation>
    </message>
    <message>
        <source>Board position</source>
        <translation>局面文件</translation>
    </message>
    <message>
        <source>Both generals are in check, which cannot happen in a game.</source>
        <translation>双方同时被将军，实战中不会出现这种局面。</translation>
    </message>
    <message>
        <source>Both go any distance along a line. The chariot captures the first piece in its way. The cannon captures only by jumping exactly one piece, its screen.</source>
        <translation>两者都沿直线走任意格数。车吃掉挡在路上的第一个棋子；炮必须隔一个棋子（炮架）才能吃子。</translation>
    </message>
    <message>
        <source>Both horses</source>
        <translation>让双马</translation>
    </message>
    <message>
        <source>Both players passed.</source>
        <translation>双方连续停一手。</translation>
    </message>
    <message>
        <source>Bring a piece across the river.</source>
        <translation>调一个子过河。</translation>
    </message>
    <message>
        <source>Bring back the last unfinished game</source>
        <translation>找回上一局没下完的棋</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>找回</translation>
    </message>
    <message>
        <source>Bringing back your work…</source>
        <translation>正在恢复上次的内容…</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>浏览题库</translation>
    </message>
    <message>
        <source>Build: add to one of your lines, to prepare a threat.</source>
        <translation>做棋：发展自己的一条线，为进攻做准备。</translation>
    </message>
    <message>
        <source>Build: find a stone that works in two of your lines at once.</source>
        <translation>做棋：找一个能同时连接自己两条线的点。</translation>
    </message>
    <message>
        <source>By agreement.</source>
        <translation>双方同意和棋。</translation>
    </message>
    <message>
        <source>By repetition.</source>
        <translation>重复局面。</translation>
    </message>
    <message>
        <source>By resignation.</source>
        <translation>一方认输。</translation>
    </message>
    <message>
        <source>Byo-yomi</source>
        <translation>读秒</translation>
    </message>
    <message>
        <source>CCBridge XML record</source>
        <translation>象棋桥 XML 棋谱</translation>
    </message>
    <message>
        <source>CCBridge game record</source>
        <translation>象棋桥棋谱</translation>
    </message>
    <message>
        <source>CCBridge library</source>
        <translation>象棋桥棋库</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选着法</translation>
    </message>
    <message>
        <source>Cannon behind the horse</source>
        <translation>马后炮</translation>
    </message>
    <message>
        <source>Cannot move</source>
        <translation>无法行棋</translation>
    </message>
    <message>
        <source>Cannot see a threat without making it.</source>
        <translation>见到先手就忍不住要抢。</translation>
    </message>
    <message>
        <source>Caro</source>
        <translation>越南规则（Caro）</translation>
    </message>
    <message>
        <source>Caro, exactly five</source>
        <translation>越南规则，长连不胜</translation>
    </message>
    <message>
        <source>Caro: a five needs an open end</source>
        <translation>越南规则：五连不可两端被堵</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Changes last only until you quit, since {path} cannot be written. The disk may be full or read-only.</source>
        <translation>无法写入 {path}，所做的更改在退出后不会保留。磁盘可能已满或为只读。</translation>
    </message>
    <message>
        <source>Changing the rule…</source>
        <translation>正在更改规则…</translation>
    </message>
    <message>
        <source>Chariot and cannon</source>
        <translation>车和炮</translation>
    </message>
    <message>
        <source>Chariot, horse and cannon</source>
        <translation>让车马炮</translation>
    </message>
    <message>
        <source>Chases everything, and never looks back.</source>
        <translation>见什么追什么，从不回头。</translation>
    </message>
    <message>
        <source>Checking or chasing a piece over and over loses. Any other position that comes a third time is a draw, as are 60 moves each without a capture, and a board with no attacking piece.</source>
        <translation>长将或长捉判负。其他局面出现三次判和；双方 60 回合未吃子，或都没有进攻子力，也判和。</translation>
    </message>
    <message>
        <source>Checkmate.</source>
        <translation>将死。</translation>
    </message>
    <message>
        <source>Chinese characters</source>
        <translation>汉字</translation>
    </message>
    <message>
        <source>Choose a Gomocup, UCI or UCCI engine</source>
        <translation>选择 Gomocup、UCI 或 UCCI 引擎</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Choose a library</source>
        <translation>选择棋谱库</translation>
    </message>
    <message>
        <source>Choose by picture</source>
        <translation>看棋形选题</translation>
    </message>
    <message>
        <source>Choose one to start a game.</source>
        <translation>选一位，马上开始对局。</translation>
    </message>
    <message>
        <source>Choose the moves to leave out</source>
        <translation>选择要排除的着法</translation>
    </message>
    <message>
        <source>Choose the moves to search</source>
        <translation>选择要计算的着法</translation>
    </message>
    <message>
        <source>Choose who moves first</source>
        <translation>选择谁先手</translation>
    </message>
    <message>
        <source>Choose your colour</source>
        <translation>请选择执黑还是执白</translation>
    </message>
    <message>
        <source>Choose your opponent</source>
        <translation>选择对手</translation>
    </message>
    <message>
        <source>Choose your own music</source>
        <translation>选择自己的音乐</translation>
    </message>
    <message>
        <source>Choose your own music…</source>
        <translation>选择自己的音乐…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Choosing a colour</source>
        <translation>正在选择黑白</translation>
    </message>
    <message>
        <source>Choosing a fifth move</source>
        <translation>正在选择打点</translation>
    </message>
    <message>
        <source>Chosen for your level</source>
        <translation>按你的水平挑选</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>清空棋盘</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>Click a crossing to place a stone. Five in a row wins. For a harder game, choose another opponent above.</source>
        <translation>点击交叉点落子，先连成五子者胜。想下得难一些，可在上方换一位对手。</translation>
    </message>
    <message>
        <source>Click a piece to see where it can go. Trap the other general to win.</source>
        <translation>点击棋子，看看它能走到哪里。擒住对方的将帅就赢了。</translation>
    </message>
    <message>
        <source>Click its picture, or place the three stones yourself.</source>
        <translation>点击开局图，或自己摆出前三手。</translation>
    </message>
    <message>
        <source>Click the one that Black must play. The sixth move is then yours.</source>
        <translation>点击要留下的打点，然后由你下第六手。</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>计时</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close the message</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Close this board</source>
        <translation>关闭这个棋盘</translation>
    </message>
    <message>
        <source>Coach mode</source>
        <translation>教练模式</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>棋谱集</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>先后手</translation>
    </message>
    <message>
        <source>Combination</source>
        <translation>组合得子</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Competition record</source>
        <translation>计算机博弈大赛棋谱</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Confirm moves by a second click</source>
        <translation>再点一次确认行棋</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Consider an exchange of pieces.</source>
        <translation>可以考虑兑子。</translation>
    </message>
    <message>
        <source>Consider offering a piece.</source>
        <translation>可以考虑弃子。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Continuous checks</source>
        <translation>连将杀</translation>
    </message>
    <message>
        <source>Continuous fours</source>
        <translation>连续冲四</translation>
    </message>
    <message>
        <source>Continuous fours (VCF)</source>
        <translation>连续冲四胜（VCF）</translation>
    </message>
    <message>
        <source>Continuous threats</source>
        <translation>连续攻击</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>复制为图片</translation>
    </message>
    <message>
        <source>Copy the details</source>
        <translation>复制详情</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>复制棋谱</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>复制局面</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>Corner horse</source>
        <translation>挂角马</translation>
    </message>
    <message>
        <source>Counter-attack</source>
        <translation>以攻代守</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Crop to the stones</source>
        <translation>只截取有子的部分</translation>
    </message>
    <message>
        <source>Curls up and lets you find the prickles.</source>
        <translation>缩成一团，等你来碰钉子。</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>对局库</translation>
    </message>
    <message>
        <source>Database…</source>
        <translation>对局库…</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Days in a row: {days} · Your best: {best}</source>
        <translation>已连续 {days} 天 · 最长 {best} 天</translation>
    </message>
    <message>
        <source>Declaring a number</source>
        <translation>正在声明打点数</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Deeper</source>
        <translation>深算</translation>
    </message>
    <message>
        <source>Defences</source>
        <translation>防点</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete from this move</source>
        <translation>删除这一手及之后的着法</translation>
    </message>
    <message>
        <source>Delete these {count} games?</source>
        <translation>要删除这 {count} 局棋吗？</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>要删除这局棋吗？</translation>
    </message>
    <message>
        <source>Deleted games leave your results too. This cannot be undone.</source>
        <translation>删除的对局不再计入战绩，且无法恢复。</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Depth {depth}</source>
        <translation>深度 {depth}</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Details of the error</source>
        <translation>错误详情</translation>
    </message>
    <message>
        <source>Develop: bring a piece from its starting point into play.</source>
        <translation>出子：把还在原位的大子开出来。</translation>
    </message>
    <message>
        <source>DhtmlXQ game record</source>
        <translation>东萍棋谱（DhtmlXQ）</translation>
    </message>
    <message>
        <source>Diagram for print</source>
        <translation>印刷棋图</translation>
    </message>
    <message>
        <source>Diagram for print…</source>
        <translation>印刷棋图…</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>Discovered attack</source>
        <translation>闪击</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Does {name} resign?</source>
        <translation>{name}要认输吗？</translation>
    </message>
    <message>
        <source>Don't save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Double cannons</source>
        <translation>重炮</translation>
    </message>
    <message>
        <source>Double chariots</source>
        <translation>双车错</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>双将</translation>
    </message>
    <message>
        <source>Double four</source>
        <translation>双冲四</translation>
    </message>
    <message>
        <source>Double three</source>
        <translation>双活三</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Draw {chance}</source>
        <translation>和 {chance}</translation>
    </message>
    <message>
        <source>Draw?</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Drill a theme</source>
        <translation>专项练习</translation>
    </message>
    <message>
        <source>Drill it from here…</source>
        <translation>从这里开始背谱…</translation>
    </message>
    <message>
        <source>Drill them all anyway</source>
        <translation>仍然全部背一遍</translation>
    </message>
    <message>
        <source>Each person has their own lessons, puzzles and ratings.</source>
        <translation>每位棋手都有自己的课程进度、做题记录和等级分。</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>历史版本</translation>
    </message>
    <message>
        <source>Earlier versions…</source>
        <translation>历史版本…</translation>
    </message>
    <message>
        <source>Easy puzzles</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>相（象）</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>End the drill</source>
        <translation>结束背谱</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Enter、空格</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Erase progress</source>
        <translation>清除进度</translation>
    </message>
    <message>
        <source>Erase the lessons, puzzles and ratings of “{name}”? This cannot be undone. Finished games stay in My games.</source>
        <translation>要清除“{name}”的课程进度、做题记录和等级分吗？清除后无法恢复。下完的棋仍保留在“我的对局”里。</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>赛事</translation>
    </message>
    <message>
        <source>Every difficulty</source>
        <translation>全部难度</translation>
    </message>
    <message>
        <source>Every game that you play to its end is kept here, to open again or export.</source>
        <translation>下完的每一局棋都会保存在这里，可随时复盘或导出。</translation>
    </message>
    <message>
        <source>Every line from here is settled</source>
        <translation>此后的变化都已有结论</translation>
    </message>
    <message>
        <source>Every theme</source>
        <translation>全部题型</translation>
    </message>
    <message>
        <source>Exchange pieces so that you take more than you give.</source>
        <translation>通过交换，吃到的比丢掉的多。</translation>
    </message>
    <message>
        <source>Expert puzzles</source>
        <translation>很难</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>着法统计</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Export a picture…</source>
        <translation>导出图片…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>Export as PDF</source>
        <translation>导出为 PDF</translation>
    </message>
    <message>
        <source>Export as PDF…</source>
        <translation>导出为 PDF…</translation>
    </message>
    <message>
        <source>Export the branch</source>
        <translation>导出分支</translation>
    </message>
    <message>
        <source>Export this branch…</source>
        <translation>导出这个分支…</translation>
    </message>
    <message>
        <source>Export {game} games</source>
        <translation>导出{game}对局</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>FEN position</source>
        <translation>FEN 局面</translation>
    </message>
    <message>
        <source>Facing generals</source>
        <translation>白脸将</translation>
    </message>
    <message>
        <source>Fifth moves that Black must offer: {count}.</source>
        <translation>黑方须五手 {count} 打。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>File type:</source>
        <translation>文件类型：</translation>
    </message>
    <message>
        <source>Find a forced win</source>
        <translation>算杀</translation>
    </message>
    <message>
        <source>Find a win</source>
        <translation>算杀</translation>
    </message>
    <message>
        <source>Find the most balanced move</source>
        <translation>寻找平衡点</translation>
    </message>
    <message>
        <source>Find the point that completes five in a row.</source>
        <translation>找到能连成五子的点。</translation>
    </message>
    <message>
        <source>Find {side}’s only defence</source>
        <translation>{side}先行，找出唯一的防守</translation>
    </message>
    <message>
        <source>Finish a game without help to see it move.</source>
        <translation>不悔棋、不用提示下完一盘，等级分就会变化。</translation>
    </message>
    <message>
        <source>Finish choosing</source>
        <translation>选好了</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已学完</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>对局记录</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>起始日期</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>First move: {who}</source>
        <translation>先手：{who}</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>第一位棋手</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Five in a row wins</source>
        <translation>五子连珠即胜</translation>
    </message>
    <message>
        <source>Five in a row.</source>
        <translation>五子连珠。</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>翻转棋盘</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>文件夹：</translation>
    </message>
    <message>
        <source>Follow my rating</source>
        <translation>按我的等级分配对手</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>禁手</translation>
    </message>
    <message>
        <source>Forfeits</source>
        <translation>违例</translation>
    </message>
    <message>
        <source>Forgets nothing and gives nothing away.</source>
        <translation>什么都记得，什么都不白给。</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>捉双</translation>
    </message>
    <message>
        <source>Foul trap</source>
        <translation>抓禁手</translation>
    </message>
    <message>
        <source>Four in a row must be blocked at once. Three with both ends open must be blocked too, or it becomes a four that cannot be stopped. Make two such threats with one stone, and you win.</source>
        <translation>冲四必须立刻挡住。活三也要防，否则下一手就成了挡不住的活四。一子同时造出两个这样的威胁，就能取胜。</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>自由开局</translation>
    </message>
    <message>
        <source>Free software under the MIT licence.</source>
        <translation>自由软件，以 MIT 许可证发布。</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>无禁手</translation>
    </message>
    <message>
        <source>Freestyle and Standard</source>
        <translation>无禁手与标准规则</translation>
    </message>
    <message>
        <source>From anywhere</source>
        <translation>全部来源</translation>
    </message>
    <message>
        <source>From there, you can no longer reach them all.</source>
        <translation>走到这里，就没法把目标都拿到了。</translation>
    </message>
    <message>
        <source>From your games</source>
        <translation>实战错过的胜机</translation>
    </message>
    <message>
        <source>From {first} to {last}</source>
        <translation>从 {first} 到 {last}</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>棋类</translation>
    </message>
    <message>
        <source>Game details</source>
        <translation>对局信息</translation>
    </message>
    <message>
        <source>Game details…</source>
        <translation>对局信息…</translation>
    </message>
    <message>
        <source>Game files</source>
        <translation>棋谱文件</translation>
    </message>
    <message>
        <source>Game sounds</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Game {number} was left out. {reason}</source>
        <translation>第 {number} 局已略去。{reason}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Games at a time</source>
        <translation>同时进行局数</translation>
    </message>
    <message>
        <source>Games cannot be added to it in this format.</source>
        <translation>无法以这种格式向其中追加棋局。</translation>
    </message>
    <message>
        <source>Games in this file</source>
        <translation>本文件中的棋局</translation>
    </message>
    <message>
        <source>Games in this file…</source>
        <translation>本文件中的棋局…</translation>
    </message>
    <message>
        <source>Games that were refused</source>
        <translation>未能导入的对局</translation>
    </message>
    <message>
        <source>Games: {count}</source>
        <translation>共 {count} 局</translation>
    </message>
    <message>
        <source>General and advisors</source>
        <translation>帅（将）和仕（士）</translation>
    </message>
    <message>
        <source>Generals and advisors stay in the palace.</source>
        <translation>将帅和士不能出九宫。</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>准备中…</translation>
    </message>
    <message>
        <source>Give the board in one way only: by its pieces, by fen, or by continues.</source>
        <translation>局面只能用一种方式给出：列出棋子、fen 或 continues。</translation>
    </message>
    <message>
        <source>Give up a piece to reach the general, or to win back more.</source>
        <translation>舍掉一个子，换来杀棋或更多的子。</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>转到那里</translation>
    </message>
    <message>
        <source>Go to the side panel, and back</source>
        <translation>在棋盘和侧栏之间切换</translation>
    </message>
    <message>
        <source>Gobang</source>
        <translation>五子棋</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>多谢指教！</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>好棋</translation>
    </message>
    <message>
        <source>Good move!</source>
        <translation>好棋！</translation>
    </message>
    <message>
        <source>Good trade</source>
        <translation>兑子得利</translation>
    </message>
    <message>
        <source>Grow it from here…</source>
        <translation>从这里开始自动拓谱…</translation>
    </message>
    <message>
        <source>Grow the library</source>
        <translation>自动拓谱</translation>
    </message>
    <message>
        <source>Growing the library</source>
        <translation>正在拓谱</translation>
    </message>
    <message>
        <source>Hanging piece</source>
        <translation>吃无根子</translation>
    </message>
    <message>
        <source>Hard puzzles</source>
        <translation>较难</translation>
    </message>
    <message>
        <source>Hard to push, and harder to get past.</source>
        <translation>推不动，更绕不过。</translation>
    </message>
    <message>
        <source>Has good ideas, between naps.</source>
        <translation>不打瞌睡的时候，也有好棋。</translation>
    </message>
    <message>
        <source>Has seen your plan before, even in the dark.</source>
        <translation>天再黑，也看得穿你的打算。</translation>
    </message>
    <message>
        <source>Hatched this morning, and glad just to play.</source>
        <translation>今早刚出壳，有棋下就开心。</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>你好！</translation>
    </message>
    <message>
        <source>Hello, {name}</source>
        <translation>你好，{name}</translation>
    </message>
    <message>
        <source>Here is the game that you left unfinished.</source>
        <translation>这是你上次没下完的棋。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Hints and analysis are off unless both players agree.</source>
        <translation>双方都同意之后，才能使用提示和分析。</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>马</translation>
    </message>
    <message>
        <source>How many fifth moves?</source>
        <translation>五手几打？</translation>
    </message>
    <message>
        <source>If it does not open, let Gobang through your firewall, or choose another address. A guest Wi-Fi may keep its devices apart.</source>
        <translation>如果打不开，请在防火墙中允许本程序联网，或换一个地址。访客 Wi-Fi 可能不允许设备互相访问。</translation>
    </message>
    <message>
        <source>If it were its move: {win}</source>
        <translation>若轮到对方走：{win}</translation>
    </message>
    <message>
        <source>If you replace it, Game ▸ Earlier versions keeps it for up to {days} days.</source>
        <translation>替换后，原文件会在“游戏 ▸ 历史版本”中保留最多 {days} 天。</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>导入文件夹…</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>导入文件…</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>导入对局</translation>
    </message>
    <message>
        <source>Import games to see what was played.</source>
        <translation>导入对局后，就能看到别人在这里怎么下。</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>In Caro, five stones do not win if the opponent has closed both ends: this game goes on. The edge of the board closes nothing.</source>
        <translation>越南规则下，两端都被对方堵住的五连不算获胜，图中对局继续。棋盘边线不算堵。</translation>
    </message>
    <message>
        <source>In Freestyle, six or more in a row win too. In Standard, only exactly five do: this game goes on.</source>
        <translation>无禁手规则下，六子及以上的长连也算胜。标准规则只认恰好五子，所以图中这盘棋还要继续。</translation>
    </message>
    <message>
        <source>In check</source>
        <translation>被将军</translation>
    </message>
    <message>
        <source>In no hurry. Your mistake will come.</source>
        <translation>不慌不忙，等你出错。</translation>
    </message>
    <message>
        <source>In renju, Black must win without playing a forbidden point.</source>
        <translation>连珠规则下，黑方要避开禁手取胜。</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>缓着</translation>
    </message>
    <message>
        <source>Increment</source>
        <translation>每步加秒</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>邀请</translation>
    </message>
    <message>
        <source>Invite a friend</source>
        <translation>邀请朋友</translation>
    </message>
    <message>
        <source>Invite a friend…</source>
        <translation>邀请朋友…</translation>
    </message>
    <message>
        <source>Iron bolt</source>
        <translation>铁门栓</translation>
    </message>
    <message>
        <source>It can be done in fewer moves.</source>
        <translation>用更少的步数就能做到。</translation>
    </message>
    <message>
        <source>It cannot be read: {cause}</source>
        <translation>无法读取：{cause}</translation>
    </message>
    <message>
        <source>It could not be saved automatically, and is lost unless you save it somewhere else.</source>
        <translation>自动保存没有成功，如果不另存到别处，它就会丢失。</translation>
    </message>
    <message>
        <source>It counts as solved, but after two mistakes it earns no points.</source>
        <translation>算作解出，但错了两次以上，这题不得分。</translation>
    </message>
    <message>
        <source>It counts as solved. A second try earns half, like a drawn game.</source>
        <translation>算作解出。第二次才做对只得一半，相当于和棋。</translation>
    </message>
    <message>
        <source>It counts as solved. With help it earns half, like a drawn game.</source>
        <translation>算作解出。用了提示只得一半，相当于和棋。</translation>
    </message>
    <message>
        <source>It does not reach {point}.</source>
        <translation>它没有走到 {point}。</translation>
    </message>
    <message>
        <source>It goes exactly two points diagonally, cannot jump a piece, and cannot cross the river.</source>
        <translation>走“田”字，田心有子（塞象眼）就不能走，也不能过河。</translation>
    </message>
    <message>
        <source>It goes one point along a line and then one diagonally outward. A piece on the first point blocks its leg.</source>
        <translation>走“日”字：先直走一格，再斜走一格。直走的那一格有子（蹩马腿）就不能走。</translation>
    </message>
    <message>
        <source>It has no moves.</source>
        <translation>其中没有着法。</translation>
    </message>
    <message>
        <source>It holds no {game} games.</source>
        <translation>其中没有{game}棋谱。</translation>
    </message>
    <message>
        <source>It is longer than “within” allows.</source>
        <translation>它超过了 within 允许的步数。</translation>
    </message>
    <message>
        <source>It is no longer there.</source>
        <translation>文件已不存在。</translation>
    </message>
    <message>
        <source>It is not a file of games that this program can read.</source>
        <translation>它不是本程序能读取的棋谱文件。</translation>
    </message>
    <message>
        <source>It is not a sound file that can be read.</source>
        <translation>它不是可以播放的音频文件。</translation>
    </message>
    <message>
        <source>It is not installed, or could not be loaded.</source>
        <translation>它尚未安装，或未能加载。</translation>
    </message>
    <message>
        <source>It is not valid TOML: {cause}</source>
        <translation>不是有效的 TOML：{cause}</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>还没轮到你。</translation>
    </message>
    <message>
        <source>It is too early. Ask again after {move}.</source>
        <translation>现在言和为时尚早，请在{move}之后再提。</translation>
    </message>
    <message>
        <source>It loses at once, by the rules.</source>
        <translation>按规则，这一步直接判负。</translation>
    </message>
    <message>
        <source>It needs words, under en or zh.</source>
        <translation>需要在 en 或 zh 下写上文字。</translation>
    </message>
    <message>
        <source>It now holds {count} games.</source>
        <translation>其中现有 {count} 局棋。</translation>
    </message>
    <message>
        <source>It starts from another position, or on another board.</source>
        <translation>两份棋谱的初始局面或棋盘大小不同。</translation>
    </message>
    <message>
        <source>It steps one point forward. Across the river it may also step sideways, but never back.</source>
        <translation>每次向前走一格，过河后可以横走，但永远不能后退。</translation>
    </message>
    <message>
        <source>It thinks that it is ahead.</source>
        <translation>它认为自己占优。</translation>
    </message>
    <message>
        <source>Its choices make more than {count} lines.</source>
        <translation>其中的选择组合起来超过了 {count} 条变化。</translation>
    </message>
    <message>
        <source>Its file was damaged, so some of it may be missing.</source>
        <translation>对局文件已损坏，部分内容可能丢失。</translation>
    </message>
    <message>
        <source>Its shape, anywhere</source>
        <translation>当前棋形（任意位置）</translation>
    </message>
    <message>
        <source>Join a friend’s game</source>
        <translation>加入朋友的对局</translation>
    </message>
    <message>
        <source>Join a friend’s game…</source>
        <translation>加入朋友的对局…</translation>
    </message>
    <message>
        <source>Keep attacking with threes and fours until you win (VCT).</source>
        <translation>用活三和冲四不断进攻，直到取胜（VCT）。</translation>
    </message>
    <message>
        <source>Keep one of the fifth moves</source>
        <translation>留下一个打点</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>接着下</translation>
    </message>
    <message>
        <source>Keeps a cool head, and seldom slips.</source>
        <translation>头脑冷静，很少打滑。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Label on {point}</source>
        <translation>{point} 的标记</translation>
    </message>
    <message>
        <source>Label the point…</source>
        <translation>添加标记…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Last 12 months</source>
        <translation>最近一年</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>最近 30 天</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>截止日期</translation>
    </message>
    <message>
        <source>Later games may lose more, such as variations and comments.</source>
        <translation>后面的棋局可能还会丢失变化、注释等内容。</translation>
    </message>
    <message>
        <source>Lay one of the 26 openings</source>
        <translation>摆出 26 种开局之一</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学棋</translation>
    </message>
    <message>
        <source>Leave out chosen moves…</source>
        <translation>排除指定着法…</translation>
    </message>
    <message>
        <source>Leave the game with your friend?</source>
        <translation>要退出与朋友的对局吗？</translation>
    </message>
    <message>
        <source>Leave the general no way out, with a single move.</source>
        <translation>只走一步，让对方无法应将。</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>去上课</translation>
    </message>
    <message>
        <source>Lesson finished!</source>
        <translation>这一课学完了！</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>第 {number} 课，共 {count} 课</translation>
    </message>
    <message>
        <source>Lessons finished</source>
        <translation>学完的课</translation>
    </message>
    <message>
        <source>Let Master think on my time</source>
        <translation>允许大师后台思考</translation>
    </message>
    <message>
        <source>Level {level} · {elo}</source>
        <translation>{level} 级 · {elo}</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>棋谱库</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Limit per move</source>
        <translation>步时</translation>
    </message>
    <message>
        <source>Line {number} is not JSON with a list of moves.</source>
        <translation>第 {number} 行不是含有着法列表的 JSON。</translation>
    </message>
    <message>
        <source>Lines:</source>
        <translation>路数：</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Listens for danger, and hears most of it.</source>
        <translation>竖着耳朵，多半能听到危险。</translation>
    </message>
    <message>
        <source>Live analysis</source>
        <translation>实时分析</translation>
    </message>
    <message>
        <source>Loading was cancelled.</source>
        <translation>已取消加载。</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Long Pro</source>
        <translation>Long Pro（限制第三手，7×7）</translation>
    </message>
    <message>
        <source>Long mate</source>
        <translation>多步杀</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>最长连续天数</translation>
    </message>
    <message>
        <source>Longest thought</source>
        <translation>每步思考上限</translation>
    </message>
    <message>
        <source>Look at your general and the pieces that guard it.</source>
        <translation>留意自己的帅（将）和仕相（士象）。</translation>
    </message>
    <message>
        <source>Look for a check that also attacks a piece.</source>
        <translation>找一步将军抽子的棋。</translation>
    </message>
    <message>
        <source>Look for a quiet move that improves your position.</source>
        <translation>找一步改善局面的稳健着法。</translation>
    </message>
    <message>
        <source>Look for a useful check.</source>
        <translation>找一步有用的将军。</translation>
    </message>
    <message>
        <source>Looking at the start</source>
        <translation>正在回看起始局面</translation>
    </message>
    <message>
        <source>Looking at {move}</source>
        <translation>正在回看{move}</translation>
    </message>
    <message>
        <source>Looking for AIs…</source>
        <translation>正在查找 AI…</translation>
    </message>
    <message>
        <source>Looking for a defence…</source>
        <translation>正在寻找防守…</translation>
    </message>
    <message>
        <source>Looking for a forced win…</source>
        <translation>正在算杀…</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>Looking for something to learn…</source>
        <translation>正在找这盘棋里值得学的地方…</translation>
    </message>
    <message>
        <source>Looking for the most balanced move…</source>
        <translation>正在寻找平衡点…</translation>
    </message>
    <message>
        <source>Loses in {moves}</source>
        <translation>{moves} 步负</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Made with Qt for Python.</source>
        <translation>使用 Qt for Python 制作。</translation>
    </message>
    <message>
        <source>Make a threat first, and a piece falls a move or two later.</source>
        <translation>先制造威胁，一两步之后得子。</translation>
    </message>
    <message>
        <source>Make an open three, so that your opponent must answer.</source>
        <translation>走一个活三，迫使对方应一手。</translation>
    </message>
    <message>
        <source>Make each on the board. Make it again to drop it.</source>
        <translation>在棋盘上逐一走出；再走一次即可取消。</translation>
    </message>
    <message>
        <source>Make five</source>
        <translation>连五</translation>
    </message>
    <message>
        <source>Make the position even: your opponent then chooses a colour.</source>
        <translation>尽量摆得均衡：接下来由对手选择执黑还是执白。</translation>
    </message>
    <message>
        <source>Make this the main line</source>
        <translation>设为主线</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>使用手册</translation>
    </message>
    <message>
        <source>Marks on moves, such as ! and ?, are dropped.</source>
        <translation>着法上的 !、? 等符号不会保留。</translation>
    </message>
    <message>
        <source>Master’s eight levels</source>
        <translation>大师的八个级别</translation>
    </message>
    <message>
        <source>Mate in one</source>
        <translation>一步杀</translation>
    </message>
    <message>
        <source>Mate is threatened, and just one move stops it.</source>
        <translation>对方正在叫杀，只有一步棋能解。</translation>
    </message>
    <message>
        <source>Medium puzzles</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Meet a threat with a faster threat of your own.</source>
        <translation>用更快的进攻来对付对方的威胁。</translation>
    </message>
    <message>
        <source>Memory for each engine</source>
        <translation>每个引擎的内存</translation>
    </message>
    <message>
        <source>Merge another library…</source>
        <translation>合并另一个棋谱库…</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>正在合并…</translation>
    </message>
    <message>
        <source>Mirror the game</source>
        <translation>镜像棋局</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>错失胜机</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>错着</translation>
    </message>
    <message>
        <source>More moves follow the end of the game, and were left out.</source>
        <translation>棋局结束后还有着法，已略去。</translation>
    </message>
    <message>
        <source>Most balanced: {move}</source>
        <translation>平衡点：{move}</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Move list</source>
        <translation>着法列表</translation>
    </message>
    <message>
        <source>Move numbers</source>
        <translation>显示手数</translation>
    </message>
    <message>
        <source>Move one piece to unleash another.</source>
        <translation>闪开一个子，露出另一个子的攻击。</translation>
    </message>
    <message>
        <source>Move the cursor on the board</source>
        <translation>移动棋盘上的光标</translation>
    </message>
    <message>
        <source>Move what is there</source>
        <translation>移动已有的棋子</translation>
    </message>
    <message>
        <source>Move {number} ({move}) and the rest of its line were left out. {reason}</source>
        <translation>第 {number} 手（{move}）及其后续着法已略去。{reason}</translation>
    </message>
    <message>
        <source>Move {number} is marked with the other colour, but was played in turn.</source>
        <translation>第 {number} 手标的是另一方的颜色，已按轮流落子处理。</translation>
    </message>
    <message>
        <source>MoveSky game record</source>
        <translation>弈天棋谱</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Moves are lower case: “{lower}”, not “{text}”.</source>
        <translation>着法要用小写：应为“{lower}”，而不是“{text}”。</translation>
    </message>
    <message>
        <source>Moves that were taken back become part of the main line.</source>
        <translation>已悔掉的着法会并入主线。</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Music (no sound)</source>
        <translation>音乐（无声）</translation>
    </message>
    <message>
        <source>Music cannot be played</source>
        <translation>无法播放音乐</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>我的对局</translation>
    </message>
    <message>
        <source>My games…</source>
        <translation>我的对局…</translation>
    </message>
    <message>
        <source>My {game} games</source>
        <translation>我的{game}对局</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Neither side has an attacking piece.</source>
        <translation>双方都没有进攻子力。</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新局</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>新对局…</translation>
    </message>
    <message>
        <source>New to this? Learn in five minutes</source>
        <translation>第一次玩？五分钟就能学会</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一节</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Next game (F2)</source>
        <translation>再来一局 (F2)</translation>
    </message>
    <message>
        <source>Next in the course: {lesson}</source>
        <translation>接下来可以学：{lesson}</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一手</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>下一位对手</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Next variation</source>
        <translation>下一个变化</translation>
    </message>
    <message>
        <source>Next: {name} ({elo})</source>
        <translation>下一位：{name}（{elo}）</translation>
    </message>
    <message>
        <source>Nine pieces: soldiers and guards</source>
        <translation>让九子（五兵和仕相）</translation>
    </message>
    <message>
        <source>No AI is ready to analyse this game. Try again in a moment.</source>
        <translation>还没有可以分析这种棋的 AI，请稍后再试。</translation>
    </message>
    <message>
        <source>No attacking pieces left.</source>
        <translation>双方均无进攻子力。</translation>
    </message>
    <message>
        <source>No book</source>
        <translation>不用开局库</translation>
    </message>
    <message>
        <source>No capture in 60 moves.</source>
        <translation>60 回合未吃子。</translation>
    </message>
    <message>
        <source>No file has been replaced yet</source>
        <translation>还没有文件被替换过</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>还没有文件</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>还没有下完的对局</translation>
    </message>
    <message>
        <source>No forced win found</source>
        <translation>没有找到必胜下法</translation>
    </message>
    <message>
        <source>No game goes on from here.</source>
        <translation>此局面没有后续着法。</translation>
    </message>
    <message>
        <source>No game in it starts from a position that could be solved.</source>
        <translation>文件里没有从可解的局面开始的棋谱。</translation>
    </message>
    <message>
        <source>No game was found.</source>
        <translation>没有找到棋局。</translation>
    </message>
    <message>
        <source>No games come with the program. RenjuNet offers its renju games as one .rif file, and Xiangqi clubs and sites share master games as PGN, XQF or CBL files. Import such files, folders or zip archives.</source>
        <translation>本程序不附带对局。RenjuNet 提供 .rif 格式的连珠对局全集，象棋网站和棋社常以 PGN、XQF 或 CBL 文件分享大师对局。文件、文件夹和 zip 压缩包都可以导入。</translation>
    </message>
    <message>
        <source>No games match</source>
        <translation>没有符合条件的对局</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>还没有对局</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>No more positions are due</source>
        <translation>该复习的局面都背完了</translation>
    </message>
    <message>
        <source>No move keeps the balance: the result is forced.</source>
        <translation>胜负已定，没有平衡点。</translation>
    </message>
    <message>
        <source>No moves yet</source>
        <translation>尚无着法</translation>
    </message>
    <message>
        <source>No odds</source>
        <translation>不让</translation>
    </message>
    <message>
        <source>No one threat explains it, but the winning chance falls from {before}% to {after}%.</source>
        <translation>没有明显的漏着，但胜率从 {before}% 降到了 {after}%。</translation>
    </message>
    <message>
        <source>No puzzle fits these choices.</source>
        <translation>没有符合条件的题目。</translation>
    </message>
    <message>
        <source>No results to count</source>
        <translation>没有可统计的战绩</translation>
    </message>
    <message>
        <source>No sound device was found.</source>
        <translation>没有找到声音设备。</translation>
    </message>
    <message>
        <source>No stone would help you here.</source>
        <translation>此时落子对你没有好处。</translation>
    </message>
    <message>
        <source>No {piece} stands where “{text}” says.</source>
        <translation>“{text}”所指的位置上没有{piece}。</translation>
    </message>
    <message>
        <source>No, thank you.</source>
        <translation>不了，谢谢。</translation>
    </message>
    <message>
        <source>Nobody may pass during the opening.</source>
        <translation>开局阶段不能停一手。</translation>
    </message>
    <message>
        <source>Nobody may pass in the first three moves.</source>
        <translation>前三手不能停一手。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>None was found in up to {seconds} s of search. There may still be one.</source>
        <translation>在 {seconds} 秒的时限内没有算到，但不代表一定没有。</translation>
    </message>
    <message>
        <source>Nor may Black make two fours with one stone, even in one line. A four with a three is allowed.</source>
        <translation>黑方也不得一子同时形成两个四，即使它们在同一条线上。四三则不是禁手。</translation>
    </message>
    <message>
        <source>Not rated: a take-back, a hint or other help was used.</source>
        <translation>不计等级分：用过悔棋、提示或其他帮助。</translation>
    </message>
    <message>
        <source>Not rated: only the animals and Master have ratings.</source>
        <translation>不计等级分：只有动物棋友和大师有等级分。</translation>
    </message>
    <message>
        <source>Not rated: the game began with odds or from a set position.</source>
        <translation>不计等级分：这是让子、让先或从摆好的局面开始的对局。</translation>
    </message>
    <message>
        <source>Not rated: the game had hardly begun.</source>
        <translation>不计等级分：对局才刚开始。</translation>
    </message>
    <message>
        <source>Not rated: the players changed during the game.</source>
        <translation>不计等级分：中途换过棋手或换过边。</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>Not saved to the file</source>
        <translation>尚未存入文件</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>还没解出</translation>
    </message>
    <message>
        <source>Not that way</source>
        <translation>这样不行</translation>
    </message>
    <message>
        <source>Nothing can be written in the folder {path}. {cause}</source>
        <translation>无法写入文件夹 {path}。{cause}</translation>
    </message>
    <message>
        <source>Nothing could be pasted</source>
        <translation>无法粘贴</translation>
    </message>
    <message>
        <source>Nothing was deleted.</source>
        <translation>未删除任何对局。</translation>
    </message>
    <message>
        <source>Number moves from</source>
        <translation>标注手数：从</translation>
    </message>
    <message>
        <source>Number {number} in the file is not 0, 1 or 2.</source>
        <translation>文件中的第 {number} 个数字不是 0、1 或 2。</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>让子让先</translation>
    </message>
    <message>
        <source>Odds given by: {who}</source>
        <translation>让棋的一方：{who}</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>不计时</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>Offer fifth move {number} of {count}</source>
        <translation>第 {number} 个打点，共 {count} 个</translation>
    </message>
    <message>
        <source>Offer ten</source>
        <translation>五手十打</translation>
    </message>
    <message>
        <source>Offering fifth moves</source>
        <translation>正在打点</translation>
    </message>
    <message>
        <source>One cannon</source>
        <translation>让单炮</translation>
    </message>
    <message>
        <source>One chariot</source>
        <translation>让单车</translation>
    </message>
    <message>
        <source>One horse</source>
        <translation>让单马</translation>
    </message>
    <message>
        <source>One moment, please.</source>
        <translation>请稍等。</translation>
    </message>
    <message>
        <source>One more repetition, and Black loses by perpetual chase.</source>
        <translation>再重复一次，黑方将因长捉判负。</translation>
    </message>
    <message>
        <source>One more repetition, and Black loses by perpetual check.</source>
        <translation>再重复一次，黑方将因长将判负。</translation>
    </message>
    <message>
        <source>One more repetition, and Red loses by perpetual chase.</source>
        <translation>再重复一次，红方将因长捉判负。</translation>
    </message>
    <message>
        <source>One more repetition, and Red loses by perpetual check.</source>
        <translation>再重复一次，红方将因长将判负。</translation>
    </message>
    <message>
        <source>One more repetition, and the game is drawn.</source>
        <translation>再重复一次，将判和棋。</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>走一步</translation>
    </message>
    <message>
        <source>One move must be left to search.</source>
        <translation>至少要留一个着法供计算。</translation>
    </message>
    <message>
        <source>One of the 26 openings with a number of fifth moves to offer, and then a swap.</source>
        <translation>指定开局并声明打点数，三手交换，五手 N 打。</translation>
    </message>
    <message>
        <source>One of the 26 openings, a swap, and two fifth moves on offer.</source>
        <translation>指定开局，三手交换，五手两打。</translation>
    </message>
    <message>
        <source>One of the 26 openings, and a swap. White declares up to eight fifth moves, and a swap again.</source>
        <translation>指定开局，三手交换；白方下第四手并声明打点数（至多八个），对方可再交换。</translation>
    </message>
    <message>
        <source>One piece attacks two, and only one of them can be saved.</source>
        <translation>一个子同时捉两个子，对方只能救一个。</translation>
    </message>
    <message>
        <source>One stone makes two fours, and only one can be blocked.</source>
        <translation>一手下出两个冲四，对方只能挡一个。</translation>
    </message>
    <message>
        <source>One stone makes two open threes at once.</source>
        <translation>一手同时下出两个活三。</translation>
    </message>
    <message>
        <source>Only Gobang games can be saved as SGF.</source>
        <translation>只有五子棋对局才能保存为 SGF。</translation>
    </message>
    <message>
        <source>Only Gobang games can be saved in this format.</source>
        <translation>只有五子棋对局才能保存为这种格式。</translation>
    </message>
    <message>
        <source>Only Xiangqi games can be saved in this format.</source>
        <translation>只有象棋对局才能保存为这种格式。</translation>
    </message>
    <message>
        <source>Only one of the games is kept.</source>
        <translation>只保留其中一局。</translation>
    </message>
    <message>
        <source>Only renju allows a pass.</source>
        <translation>只有连珠规则允许停一手。</translation>
    </message>
    <message>
        <source>Only the first {count} files are read.</source>
        <translation>只读取前 {count} 个文件。</translation>
    </message>
    <message>
        <source>Only the learner's last move in a “play” step may be *.</source>
        <translation>只有 play 步骤里学生的最后一着可以写成 *。</translation>
    </message>
    <message>
        <source>Only this computer can open this address. Connect to a network first.</source>
        <translation>这个地址只有本机能打开，请先连接网络。</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>哎呀！</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open a copy</source>
        <translation>打开副本</translation>
    </message>
    <message>
        <source>Open a file as puzzles…</source>
        <translation>把文件当题集打开…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>打开棋谱</translation>
    </message>
    <message>
        <source>Open a library, and go to the position from which to drill it.</source>
        <translation>请先打开棋谱库，走到想开始背谱的局面。</translation>
    </message>
    <message>
        <source>Open four</source>
        <translation>活四</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Opened with warnings</source>
        <translation>已打开，但棋谱有误</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Opening book</source>
        <translation>开局库</translation>
    </message>
    <message>
        <source>Opening book…</source>
        <translation>开局库…</translation>
    </message>
    <message>
        <source>Opening {number}: {error}</source>
        <translation>第 {number} 个开局：{error}</translation>
    </message>
    <message>
        <source>Openings for each pair</source>
        <translation>每对选手的开局数</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Options of {ai}</source>
        <translation>{ai} 的选项</translation>
    </message>
    <message>
        <source>Or add two stones, and let your opponent choose.</source>
        <translation>也可以再摆两子，交给对手选择。</translation>
    </message>
    <message>
        <source>Or for a whole game</source>
        <translation>或每局用时</translation>
    </message>
    <message>
        <source>Or stay Black and offer ten fifth moves, of which White keeps one.</source>
        <translation>也可继续执黑，给出十个打点，由白方留下其一。</translation>
    </message>
    <message>
        <source>Origin: {origin}</source>
        <translation>来源：{origin}</translation>
    </message>
    <message>
        <source>Other puzzles</source>
        <translation>做别的题</translation>
    </message>
    <message>
        <source>Overwriting the file would lose part of it. Choose another name.</source>
        <translation>覆盖会丢失文件的部分内容。请换一个文件名。</translation>
    </message>
    <message>
        <source>PGN game record</source>
        <translation>PGN 棋谱</translation>
    </message>
    <message>
        <source>Pages of Learn</source>
        <translation>学棋页面</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>赛制</translation>
    </message>
    <message>
        <source>Palm renju database</source>
        <translation>Palm 连珠对局库</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>Paste a game or position</source>
        <translation>粘贴棋谱或局面</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Pengfei game record</source>
        <translation>鹏飞象棋棋谱</translation>
    </message>
    <message>
        <source>People</source>
        <translation>切换棋手</translation>
    </message>
    <message>
        <source>Permission was denied.</source>
        <translation>没有权限。</translation>
    </message>
    <message>
        <source>Perpetual chase loses.</source>
        <translation>长捉判负。</translation>
    </message>
    <message>
        <source>Perpetual check loses.</source>
        <translation>长将判负。</translation>
    </message>
    <message>
        <source>Pick another</source>
        <translation>换一个</translation>
    </message>
    <message>
        <source>Pick one, then click the board. A right click removes.</source>
        <translation>先选棋子，再点击棋盘。右键可以拿掉棋子。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图形</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>牵制</translation>
    </message>
    <message>
        <source>Piskvork game</source>
        <translation>Piskvork 棋谱</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Place stone {number}</source>
        <translation>请下第 {number} 手</translation>
    </message>
    <message>
        <source>Place stone {number} of {count}</source>
        <translation>请摆第 {number} 子（共 {count} 子）</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>对弈</translation>
    </message>
    <message>
        <source>Play a four, so that your opponent must answer.</source>
        <translation>冲四，迫使对方应一手。</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>与朋友联机</translation>
    </message>
    <message>
        <source>Play a marked move to go on.</source>
        <translation>走出标记的着法即可继续。</translation>
    </message>
    <message>
        <source>Play against it</source>
        <translation>与它对弈</translation>
    </message>
    <message>
        <source>Play at the cursor</source>
        <translation>在光标处行棋</translation>
    </message>
    <message>
        <source>Play four after four, so that every reply is forced (VCF).</source>
        <translation>一路冲四，让对方每一手都只能挡（VCF）。</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里续下</translation>
    </message>
    <message>
        <source>Play goes on after a foul or an overline, so a rule that allows it is used.</source>
        <translation>禁手或长连之后对局仍在继续，因此改用允许这样下的规则。</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>仍然这样下</translation>
    </message>
    <message>
        <source>Play it out to the end.</source>
        <translation>请一直下到终局。</translation>
    </message>
    <message>
        <source>Play moves for both sides, open a game, or set up a position.</source>
        <translation>可以替双方落子、打开棋谱，或者自己摆一个局面。</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>接着下</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>从这里接着下</translation>
    </message>
    <message>
        <source>Play the move that you type</source>
        <translation>按输入的着法行棋</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>棋手</translation>
    </message>
    <message>
        <source>Player names</source>
        <translation>玩家姓名</translation>
    </message>
    <message>
        <source>Player names…</source>
        <translation>玩家姓名…</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>玩家 {number}</translation>
    </message>
    <message>
        <source>Player, event, date…</source>
        <translation>棋手、赛事、日期…</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>Plugins…</source>
        <translation>插件…</translation>
    </message>
    <message>
        <source>Point at a piece to see its moves.</source>
        <translation>指向棋子即可查看它的各个着法。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>Positions analysed: {count}</source>
        <translation>已分析 {count} 个局面</translation>
    </message>
    <message>
        <source>Positions that were set up later in the game are dropped, with their moves.</source>
        <translation>中途摆出的局面及其后的着法不会保留。</translation>
    </message>
    <message>
        <source>Positions to go: {count}</source>
        <translation>还剩 {count} 个局面</translation>
    </message>
    <message>
        <source>Pounces first and thinks afterwards.</source>
        <translation>先扑上去，回头再想。</translation>
    </message>
    <message>
        <source>Practice games and games between two AIs are left out.</source>
        <translation>练习局和 AI 之间的对局不计入战绩。</translation>
    </message>
    <message>
        <source>Preparing {ai}…</source>
        <translation>{ai}正在准备…</translation>
    </message>
    <message>
        <source>Preview: {number}. {move}</source>
        <translation>预演：{number}. {move}</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>上一局</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一手</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Previous variation</source>
        <translation>上一个变化</translation>
    </message>
    <message>
        <source>Pro</source>
        <translation>Pro（限制第三手，5×5）</translation>
    </message>
    <message>
        <source>Problems in .pdb files cannot be read, only games.</source>
        <translation>只能读取 .pdb 文件中的对局，不能读取习题。</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>成长</translation>
    </message>
    <message>
        <source>Promote</source>
        <translation>设为主线</translation>
    </message>
    <message>
        <source>Puzzle rating: {rating} ({change})</source>
        <translation>解题等级分：{rating}（{change}）</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>习题</translation>
    </message>
    <message>
        <source>Puzzles at your level</source>
        <translation>适合你的题</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>解出的题</translation>
    </message>
    <message>
        <source>QQ Xiangqi game record</source>
        <translation>QQ 象棋棋谱</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>RIF</source>
        <translation>RIF（五手两打）</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Random balanced opening</source>
        <translation>随机平衡开局</translation>
    </message>
    <message>
        <source>Rated {elo}. You are {own}.</source>
        <translation>等级分 {elo}，你是 {own}。</translation>
    </message>
    <message>
        <source>Rating in games</source>
        <translation>对局等级分</translation>
    </message>
    <message>
        <source>Rating in puzzles</source>
        <translation>解题等级分</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Ready when you are</source>
        <translation>准备好就开始</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红方</translation>
    </message>
    <message>
        <source>Red moves first. A general under attack is in check, and must be saved at once. Whoever has no legal move loses, in check or not. Click a piece to see where it can go, or drag it.</source>
        <translation>红方先走。帅（将）受到攻击叫“被将军”，必须立即应将。无棋可走的一方输棋，不论是否被将军。点击棋子可以看到它能走到哪里，也可以直接拖动。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>记住</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Remove engine</source>
        <translation>移除引擎</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>从列表中移除</translation>
    </message>
    <message>
        <source>Remove “{name}”? The files that it came from are left alone.</source>
        <translation>要删除“{name}”吗？原来的文件不受影响。</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>正在删除…</translation>
    </message>
    <message>
        <source>RenLib library</source>
        <translation>RenLib 棋谱库</translation>
    </message>
    <message>
        <source>RenLib position</source>
        <translation>RenLib 局面</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>改名…</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>有禁手（连珠）</translation>
    </message>
    <message>
        <source>Renju takes away Black’s advantage of moving first. Black may not make two open threes with one stone. Forbidden points are marked with a cross. White may play anywhere.</source>
        <translation>连珠规则用禁手抵消黑方的先手优势。黑方不得一子同时形成两个活三。禁手点以叉号标出，白方没有禁手。</translation>
    </message>
    <message>
        <source>Renju: no double four</source>
        <translation>连珠：四四禁手</translation>
    </message>
    <message>
        <source>Renju: no double three</source>
        <translation>连珠：三三禁手</translation>
    </message>
    <message>
        <source>Renju: no overline</source>
        <translation>连珠：长连禁手</translation>
    </message>
    <message>
        <source>RenjuNet database</source>
        <translation>RenjuNet 对局库</translation>
    </message>
    <message>
        <source>Repertoire drill</source>
        <translation>背谱</translation>
    </message>
    <message>
        <source>Repetition and draws</source>
        <translation>循环与和棋</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>替换时间</translation>
    </message>
    <message>
        <source>Replacing it would drop one game.</source>
        <translation>替换会丢掉其中的 1 局棋。</translation>
    </message>
    <message>
        <source>Replacing it would drop whatever could not be read.</source>
        <translation>替换会丢掉其中未能读出的内容。</translation>
    </message>
    <message>
        <source>Replacing it would drop {count} games.</source>
        <translation>替换会丢掉其中的 {count} 局棋。</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>自动播放</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Resign a proven loss</source>
        <translation>AI 必败时认输</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>这一局要认输吗？</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>立即重来</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Results by opponent</source>
        <translation>按对手统计</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Review more deeply</source>
        <translation>深度复盘</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>正在复盘…</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Right so far. Go on.</source>
        <translation>到这里都对，请继续。</translation>
    </message>
    <message>
        <source>Rotate the game</source>
        <translation>旋转棋局</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>循环赛</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>第 {number} 轮</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>规则与快捷键</translation>
    </message>
    <message>
        <source>S&amp;tudy</source>
        <translation>研究(&amp;T)</translation>
    </message>
    <message>
        <source>SGF game record</source>
        <translation>SGF 棋谱</translation>
    </message>
    <message>
        <source>Sacrifice</source>
        <translation>弃子</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save all the same</source>
        <translation>仍然保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>保存棋谱</translation>
    </message>
    <message>
        <source>Save your changes to “{name}”?</source>
        <translation>要保存对“{name}”的修改吗？</translation>
    </message>
    <message>
        <source>Save your game?</source>
        <translation>要保存这盘棋吗？</translation>
    </message>
    <message>
        <source>Save your study?</source>
        <translation>要保存研究的内容吗？</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Saved as “{name}”</source>
        <translation>已保存为“{name}”</translation>
    </message>
    <message>
        <source>Saved automatically</source>
        <translation>已自动保存</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>说一句</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分率</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search all moves</source>
        <translation>计算全部着法</translation>
    </message>
    <message>
        <source>Search only chosen moves…</source>
        <translation>只计算指定着法…</translation>
    </message>
    <message>
        <source>Search the comments</source>
        <translation>搜索注释</translation>
    </message>
    <message>
        <source>Search the comments…</source>
        <translation>搜索注释…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Second engine</source>
        <translation>第二引擎</translation>
    </message>
    <message>
        <source>Sees the whole pond, but little beyond it.</source>
        <translation>池塘里的都看得见，再远就不行了。</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>摆局</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>摆局面</translation>
    </message>
    <message>
        <source>Set up a position…</source>
        <translation>摆局面…</translation>
    </message>
    <message>
        <source>Sets one trap to hide another.</source>
        <translation>一个圈套后面还藏着一个。</translation>
    </message>
    <message>
        <source>Setting the opening</source>
        <translation>正在摆开局</translation>
    </message>
    <message>
        <source>Shift the game</source>
        <translation>平移棋局</translation>
    </message>
    <message>
        <source>Short mate</source>
        <translation>两三步杀</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>看一看</translation>
    </message>
    <message>
        <source>Show it to your friend again.</source>
        <translation>请把新链接发给朋友。</translation>
    </message>
    <message>
        <source>Show the AIs’ log</source>
        <translation>显示 AI 日志</translation>
    </message>
    <message>
        <source>Show the games</source>
        <translation>查看对局</translation>
    </message>
    <message>
        <source>Show the link</source>
        <translation>显示链接</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>显示着法</translation>
    </message>
    <message>
        <source>Show threats</source>
        <translation>显示威胁</translation>
    </message>
    <message>
        <source>Six or more in a row are forbidden to Black, but win for White. A stone that makes exactly five is never forbidden. Either player may pass, and two passes in a row draw.</source>
        <translation>六子及以上的长连对黑方是禁手，对白方则算胜。恰好连成五子时，禁手失效。双方都可以停一手，连续各停一手即为和棋。</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Smothered mate</source>
        <translation>闷宫</translation>
    </message>
    <message>
        <source>Soldier</source>
        <translation>兵（卒）</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>稳健型</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Solve a puzzle to see it move.</source>
        <translation>做一道题，等级分就会变化。</translation>
    </message>
    <message>
        <source>Solve today’s puzzle to begin a streak.</source>
        <translation>做对今天的每日一题，开始连续打卡。</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Solved or not</source>
        <translation>全部状态</translation>
    </message>
    <message>
        <source>Solved. A new one comes tomorrow.</source>
        <translation>已解出，明天还有新题。</translation>
    </message>
    <message>
        <source>Someone here has that name already.</source>
        <translation>已经有人用这个名字了。</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>出错了</translation>
    </message>
    <message>
        <source>Soosõrv-8</source>
        <translation>索索夫-8</translation>
    </message>
    <message>
        <source>Stable horse</source>
        <translation>卧槽马</translation>
    </message>
    <message>
        <source>Stalemate.</source>
        <translation>困毙。</translation>
    </message>
    <message>
        <source>Stalemate: the loser has no legal move.</source>
        <translation>困毙：负方无棋可走。</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准（长连不胜）</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Start afresh…</source>
        <translation>从头开始…</translation>
    </message>
    <message>
        <source>Start where your lines have room to grow.</source>
        <translation>从四面都有发展空间的地方下起。</translation>
    </message>
    <message>
        <source>Starting colour</source>
        <translation>先手颜色</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>初始局面</translation>
    </message>
    <message>
        <source>Starting with {move}, {side} now wins the {piece}.</source>
        <translation>{side}从{move}开始，可以吃掉{piece}。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Stays close to home and hopes for the best.</source>
        <translation>守着家门口，盼着别出事。</translation>
    </message>
    <message>
        <source>Step through it</source>
        <translation>逐步查看</translation>
    </message>
    <message>
        <source>Step {number}</source>
        <translation>第 {number} 步</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>第 {number} 节，共 {count} 节</translation>
    </message>
    <message>
        <source>Steps lightly from defence to attack.</source>
        <translation>轻轻一跃，就转守为攻。</translation>
    </message>
    <message>
        <source>Still settling, so it moves quickly.</source>
        <translation>还没稳定下来，所以变化较快。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop an open three, and choose the right point.</source>
        <translation>挡住活三，还要挡对地方。</translation>
    </message>
    <message>
        <source>Stop the replay</source>
        <translation>停止播放</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Study board</source>
        <translation>研究模式</translation>
    </message>
    <message>
        <source>Study my game</source>
        <translation>研究我的对局</translation>
    </message>
    <message>
        <source>Swap after the first move</source>
        <translation>一手交换</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>换边</translation>
    </message>
    <message>
        <source>Swap2: three stones, then a choice</source>
        <translation>Swap2（三手或五手交换）</translation>
    </message>
    <message>
        <source>Switch game</source>
        <translation>切换棋类</translation>
    </message>
    <message>
        <source>Switch language</source>
        <translation>切换语言</translation>
    </message>
    <message>
        <source>Switch to {game} to see its games.</source>
        <translation>切换到{game}即可查看其对局。</translation>
    </message>
    <message>
        <source>Take a piece that nothing protects.</source>
        <translation>吃掉没有保护的子。</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>轮流</translation>
    </message>
    <message>
        <source>Take turns to place a stone on a crossing. The first to line up five, across, down or diagonally, wins. A full board is a draw.</source>
        <translation>双方轮流在交叉点上落子，先在横、竖或斜线上连成五子者胜。棋盘下满则为和棋。</translation>
    </message>
    <message>
        <source>Takes the initiative and will not let go.</source>
        <translation>抢到先手就咬住不放。</translation>
    </message>
    <message>
        <source>Taking the {taken} costs the {piece}.</source>
        <translation>吃了{taken}，却要丢掉{piece}。</translation>
    </message>
    <message>
        <source>Taking turns cannot lead to {black} black and {white} white stones with this side to move.</source>
        <translation>双方轮流落子不会出现 {black} 个黑子、{white} 个白子且轮到这一方的局面。</translation>
    </message>
    <message>
        <source>Taraguchi-10</source>
        <translation>塔拉山口-10</translation>
    </message>
    <message>
        <source>Targets go with the goal “reach”, and it needs them.</source>
        <translation>targets 只用于 reach 步骤，而且 reach 步骤必须有它。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Thank you.</source>
        <translation>谢谢。</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>现在不能这样做。</translation>
    </message>
    <message>
        <source>That closes one point, but {side} makes five on another.</source>
        <translation>挡住了一个点，可是{side}还能在另一个点连五。</translation>
    </message>
    <message>
        <source>That ends the game, which is not what is asked.</source>
        <translation>这样对局就结束了，不符合题目的要求。</translation>
    </message>
    <message>
        <source>That is not an invitation. One looks like http://192.168.1.5:50000/…</source>
        <translation>这不是邀请链接。链接应形如 http://192.168.1.5:50000/…</translation>
    </message>
    <message>
        <source>That is not your piece.</source>
        <translation>这不是你的棋子。</translation>
    </message>
    <message>
        <source>That is your own invitation. Send it to your friend.</source>
        <translation>这是你自己的邀请链接，请把它发给朋友。</translation>
    </message>
    <message>
        <source>That move is no longer part of the game.</source>
        <translation>这一步已不在棋谱中。</translation>
    </message>
    <message>
        <source>That move lets a win slip</source>
        <translation>这一步错失了胜机</translation>
    </message>
    <message>
        <source>That move loses</source>
        <translation>这一步是败着</translation>
    </message>
    <message>
        <source>That still wins, but there is a quicker way.</source>
        <translation>这样也能赢，不过还有更快的下法。</translation>
    </message>
    <message>
        <source>That stops one three, but {side} still has the open three {row}.</source>
        <translation>挡住了一个活三，可是{side}还有活三 {row}。</translation>
    </message>
    <message>
        <source>The AI cannot go on. {cause}</source>
        <translation>AI 无法继续。{cause}</translation>
    </message>
    <message>
        <source>The CCBridge file breaks off before its first move.</source>
        <translation>这个象棋桥文件在第一步之前就中断了。</translation>
    </message>
    <message>
        <source>The DhtmlXQ set-up “{text}” should be 64 digits.</source>
        <translation>东萍棋谱的初始局面“{text}”应为 64 位数字。</translation>
    </message>
    <message>
        <source>The XML defines entities, which are refused because they can be unsafe.</source>
        <translation>这个 XML 文件定义了实体，可能不安全，因此不予打开。</translation>
    </message>
    <message>
        <source>The XML is damaged or breaks off at line {line}.</source>
        <translation>XML 在第 {line} 行损坏或中断。</translation>
    </message>
    <message>
        <source>The XQF file breaks off before its first move.</source>
        <translation>XQF 文件在第一着之前就中断了。</translation>
    </message>
    <message>
        <source>The analysis failed</source>
        <translation>分析失败</translation>
    </message>
    <message>
        <source>The analyst values each line from here, and adds good moves. How long for a position?</source>
        <translation>分析引擎会评估此后的每路变化，并补上好棋。每个局面算多久？</translation>
    </message>
    <message>
        <source>The archive is damaged, or needs a password.</source>
        <translation>压缩包已损坏，或需要密码。</translation>
    </message>
    <message>
        <source>The arrows are dropped.</source>
        <translation>箭头将丢失。</translation>
    </message>
    <message>
        <source>The board dump has {count} points, which fits no board. Spaces may have been lost or added.</source>
        <translation>文本棋盘共有 {count} 个点，与任何棋盘都不符，可能多了或少了空格。</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>棋盘已下满。</translation>
    </message>
    <message>
        <source>The board size is “{size}”, but boards go from 10×10 to 20×20.</source>
        <translation>棋盘大小为“{size}”，但只支持 10×10 至 20×20。</translation>
    </message>
    <message>
        <source>The branch was exported to “{name}”</source>
        <translation>分支已导出到“{name}”</translation>
    </message>
    <message>
        <source>The built-in music plays instead.</source>
        <translation>已改放内置音乐。</translation>
    </message>
    <message>
        <source>The check must be answered first.</source>
        <translation>必须先应将。</translation>
    </message>
    <message>
        <source>The clock times are dropped.</source>
        <translation>用时记录将丢失。</translation>
    </message>
    <message>
        <source>The clocks stand still meanwhile.</source>
        <translation>在此期间暂停计时。</translation>
    </message>
    <message>
        <source>The collections in {path} cannot be used: {error}</source>
        <translation>无法使用 {path} 中的棋谱集：{error}</translation>
    </message>
    <message>
        <source>The collections were damaged, and are kept as {path}. Import them again.</source>
        <translation>棋谱集已损坏，原文件保留为 {path}。请重新导入。</translation>
    </message>
    <message>
        <source>The colours are settled</source>
        <translation>黑白已定</translation>
    </message>
    <message>
        <source>The colours are swapped, so that Black moves first.</source>
        <translation>黑白双方会互换，改为黑方先行。</translation>
    </message>
    <message>
        <source>The comment “{text}” belongs to no move, and was left out.</source>
        <translation>注释“{text}”不属于任何一着，已略去。</translation>
    </message>
    <message>
        <source>The comments are dropped.</source>
        <translation>注释将丢失。</translation>
    </message>
    <message>
        <source>The connection has ended</source>
        <translation>连接已结束</translation>
    </message>
    <message>
        <source>The database could not be read</source>
        <translation>无法读取对局库</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>详情已记入 {path}</translation>
    </message>
    <message>
        <source>The details could not be written to a file. {cause}</source>
        <translation>详情未能写入文件。{cause}</translation>
    </message>
    <message>
        <source>The disk could not be read or written.</source>
        <translation>磁盘读写失败。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>磁盘是只读的。</translation>
    </message>
    <message>
        <source>The earlier version could not be kept. {cause}</source>
        <translation>未能保留文件的旧版本。{cause}</translation>
    </message>
    <message>
        <source>The elephant's eye is blocked.</source>
        <translation>塞象眼了。</translation>
    </message>
    <message>
        <source>The engine could not be removed</source>
        <translation>无法移除引擎</translation>
    </message>
    <message>
        <source>The engine was not added.</source>
        <translation>没有添加引擎。</translation>
    </message>
    <message>
        <source>The file breaks off after move {number}.</source>
        <translation>文件在第 {number} 手之后中断。</translation>
    </message>
    <message>
        <source>The file breaks off before this game.</source>
        <translation>文件在这一局之前就中断了。</translation>
    </message>
    <message>
        <source>The file cannot say that Black is to move.</source>
        <translation>此格式无法记下轮到黑方走棋。</translation>
    </message>
    <message>
        <source>The file holds no game.</source>
        <translation>文件中没有棋局。</translation>
    </message>
    <message>
        <source>The file holds other games than those of a tournament with these options.</source>
        <translation>文件中的对局不属于按这些设置进行的比赛。</translation>
    </message>
    <message>
        <source>The file is a link that leads back to itself.</source>
        <translation>该文件是一个指向自身的链接。</translation>
    </message>
    <message>
        <source>The file is damaged, so it is not overwritten. Choose another name.</source>
        <translation>文件已损坏，因此不会覆盖它。请换一个文件名。</translation>
    </message>
    <message>
        <source>The file is damaged, so nothing can be added to it. Choose another name.</source>
        <translation>文件已损坏，无法追加棋局。请另取一个文件名。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {limit} MB.</source>
        <translation>文件超过了 {limit} MB 的上限。</translation>
    </message>
    <message>
        <source>The file is not a game in any format that this program reads.</source>
        <translation>该文件不是本程序能识别的棋谱。</translation>
    </message>
    <message>
        <source>The file is not overwritten. Choose another name. {loss}</source>
        <translation>文件未被覆盖，请另取一个文件名。{loss}</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>文件是只读的。</translation>
    </message>
    <message>
        <source>The file or its folder does not exist.</source>
        <translation>文件或所在的文件夹不存在。</translation>
    </message>
    <message>
        <source>The file would be larger than the system allows.</source>
        <translation>文件大小将超出系统的限制。</translation>
    </message>
    <message>
        <source>The file's name has a character that is not allowed.</source>
        <translation>文件名含有不允许的字符。</translation>
    </message>
    <message>
        <source>The file's name is too long.</source>
        <translation>文件名太长。</translation>
    </message>
    <message>
        <source>The file's name must end in one of these: {endings}</source>
        <translation>文件名须以下列之一结尾：{endings}</translation>
    </message>
    <message>
        <source>The file’s name must end in {ending}</source>
        <translation>文件名必须以 {ending} 结尾</translation>
    </message>
    <message>
        <source>The first stone goes on the centre point.</source>
        <translation>第一手须下在天元。</translation>
    </message>
    <message>
        <source>The first stone is at the centre, and the third outside the central 5×5.</source>
        <translation>第一手下在天元，第三手须在中央 5×5 之外。</translation>
    </message>
    <message>
        <source>The first stone is at the centre, and the third outside the central 7×7.</source>
        <translation>第一手下在天元，第三手须在中央 7×7 之外。</translation>
    </message>
    <message>
        <source>The first time, an engine has to be compiled for this computer. That can take half a minute.</source>
        <translation>首次使用时，需要为这台电脑编译引擎，可能要半分钟左右。</translation>
    </message>
    <message>
        <source>The format of “{name}” cannot hold everything.</source>
        <translation>“{name}”的格式无法保存全部内容。</translation>
    </message>
    <message>
        <source>The four only forces a block. {then}</source>
        <translation>这个冲四只是让对方挡了一手。{then}</translation>
    </message>
    <message>
        <source>The four {row} is simply blocked at {point}.</source>
        <translation>冲四 {row} 被对方在 {point} 一挡就没了。</translation>
    </message>
    <message>
        <source>The game breaks off after move {number}.</source>
        <translation>棋谱在第 {number} 回合之后中断。</translation>
    </message>
    <message>
        <source>The game cannot be saved automatically</source>
        <translation>无法自动保存对局</translation>
    </message>
    <message>
        <source>The game could not be joined</source>
        <translation>未能加入对局</translation>
    </message>
    <message>
        <source>The game could not be opened.</source>
        <translation>无法打开这局棋。</translation>
    </message>
    <message>
        <source>The game goes on when the host answers again, unless it has ended there.</source>
        <translation>房主恢复连接后对局会自动继续，除非对局已在那边结束。</translation>
    </message>
    <message>
        <source>The game has a new link</source>
        <translation>对局的链接变了</translation>
    </message>
    <message>
        <source>The game has more faults than are listed here.</source>
        <translation>这局棋还有其他问题，未全部列出。</translation>
    </message>
    <message>
        <source>The game has more than the limit of {limit} moves.</source>
        <translation>棋局的着法超过了 {limit} 步的上限。</translation>
    </message>
    <message>
        <source>The game has no moves to list. Save it as SGF.</source>
        <translation>本局没有可列出的着法。请保存为 SGF。</translation>
    </message>
    <message>
        <source>The game is over before the step begins.</source>
        <translation>这一步还没开始，对局就已经结束了。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>对局已结束。</translation>
    </message>
    <message>
        <source>The game is paused</source>
        <translation>对局已暂停</translation>
    </message>
    <message>
        <source>The game was copied</source>
        <translation>棋谱已复制</translation>
    </message>
    <message>
        <source>The game was exported to “{name}”.</source>
        <translation>对局已导出到“{name}”。</translation>
    </message>
    <message>
        <source>The game was not shifted</source>
        <translation>无法平移棋局</translation>
    </message>
    <message>
        <source>The game would already be over.</source>
        <translation>这个局面已经结束。</translation>
    </message>
    <message>
        <source>The game would already be over: there is a five, or the board is full.</source>
        <translation>这个局面已经结束：盘上已有五连，或棋盘已满。</translation>
    </message>
    <message>
        <source>The games database cannot be opened or created.</source>
        <translation>无法打开或创建对局库。</translation>
    </message>
    <message>
        <source>The games database is from a newer version of this program, and was left alone.</source>
        <translation>对局库来自本程序的更新版本，因此未作改动。</translation>
    </message>
    <message>
        <source>The games database reported an error: {error}</source>
        <translation>对局库出错：{error}</translation>
    </message>
    <message>
        <source>The games database was damaged, and has been rebuilt. Games recovered: {count}. The damaged file is at {path}.</source>
        <translation>对局库已损坏，现已重建，找回 {count} 局。损坏的文件保留在 {path}。</translation>
    </message>
    <message>
        <source>The generals face each other.</source>
        <translation>将帅照面了。</translation>
    </message>
    <message>
        <source>The generals would face each other.</source>
        <translation>将帅不能照面。</translation>
    </message>
    <message>
        <source>The horse guards the exits, and is the cannon’s screen.</source>
        <translation>马管住将的去路，又给炮当炮架。</translation>
    </message>
    <message>
        <source>The horse's leg is blocked.</source>
        <translation>蹩马腿了。</translation>
    </message>
    <message>
        <source>The host does not answer. Both must be on the same network, and its firewall must let Gobang in. A host with several addresses can try another.</source>
        <translation>房主没有响应。双方必须在同一网络，且房主的防火墙允许本程序联网。房主若有多个地址，可以换一个试试。</translation>
    </message>
    <message>
        <source>The id “{id}” is already used by {plugin}.</source>
        <translation>标识“{id}”已被 {plugin} 使用。</translation>
    </message>
    <message>
        <source>The invitation could not be made</source>
        <translation>未能发出邀请</translation>
    </message>
    <message>
        <source>The labels are dropped.</source>
        <translation>标记将丢失。</translation>
    </message>
    <message>
        <source>The last line must be 1 or 2, for the side to move.</source>
        <translation>最后一行应为 1 或 2，表示轮到哪一方。</translation>
    </message>
    <message>
        <source>The last tournament</source>
        <translation>上次的比赛</translation>
    </message>
    <message>
        <source>The letters here are the offered moves. Mark the move before or after.</source>
        <translation>这里的字母是打点，请在前一手或后一手上做标记。</translation>
    </message>
    <message>
        <source>The library breaks off before its first move.</source>
        <translation>棋谱库文件在第一手之前就中断了。</translation>
    </message>
    <message>
        <source>The library has no header, so it was read as one from an early RenLib.</source>
        <translation>这个棋谱库没有文件头，已按早期 RenLib 的格式读取。</translation>
    </message>
    <message>
        <source>The library has your move in another orientation.</source>
        <translation>谱中这步棋在对称的位置上。</translation>
    </message>
    <message>
        <source>The library plays {move}</source>
        <translation>谱着是 {move}</translation>
    </message>
    <message>
        <source>The line stops before {move}: {reason}</source>
        <translation>棋谱在 {move} 之前中止：{reason}</translation>
    </message>
    <message>
        <source>The link as a QR code</source>
        <translation>链接的二维码</translation>
    </message>
    <message>
        <source>The link is not encrypted. It is meant for a home, a club or a VPN.</source>
        <translation>链接没有加密，适合在家里、棋社或 VPN 内使用。</translation>
    </message>
    <message>
        <source>The link was opened somewhere else, and the game goes on there.</source>
        <translation>链接已在别处打开，对局转到那里继续。</translation>
    </message>
    <message>
        <source>The list of added engines is from a newer version of this program.</source>
        <translation>已添加引擎的列表来自本程序的更新版本。</translation>
    </message>
    <message>
        <source>The list of added engines was damaged. It is kept as {file}.</source>
        <translation>已添加引擎的列表已损坏，原文件保留为 {file}。</translation>
    </message>
    <message>
        <source>The moves are dropped: only the last position is kept.</source>
        <translation>着法将丢失，只保留最后的局面。</translation>
    </message>
    <message>
        <source>The moves are numbered from 1 again.</source>
        <translation>回合数将从 1 重新计起。</translation>
    </message>
    <message>
        <source>The next are due on {day}.</source>
        <translation>下次复习在 {day}。</translation>
    </message>
    <message>
        <source>The only defence</source>
        <translation>唯一解杀</translation>
    </message>
    <message>
        <source>The opening book cannot be read. {cause} The Opponent menu can change it.</source>
        <translation>无法读取开局库。{cause}可在“对手”菜单中更换。</translation>
    </message>
    <message>
        <source>The opening rule does not offer that choice.</source>
        <translation>开局规则中没有这个选项。</translation>
    </message>
    <message>
        <source>The opening's swaps, declarations and offers are dropped.</source>
        <translation>开局中的交换、打点数和打点将丢失。</translation>
    </message>
    <message>
        <source>The other program sent something that this one cannot accept.</source>
        <translation>对方程序发来了无法接受的内容。</translation>
    </message>
    <message>
        <source>The other side cannot stand still after {move}.</source>
        <translation>走 {move} 之后，对方不能不动。</translation>
    </message>
    <message>
        <source>The picture was copied</source>
        <translation>图片已复制</translation>
    </message>
    <message>
        <source>The player who may swap takes {side}.</source>
        <translation>有交换权的一方选择了{side}。</translation>
    </message>
    <message>
        <source>The players' names are dropped.</source>
        <translation>棋手姓名将丢失。</translation>
    </message>
    <message>
        <source>The plugin announced {value}, which is not an AI object.</source>
        <translation>插件提供的 {value} 不是 AI 对象。</translation>
    </message>
    <message>
        <source>The plugin chose a move that is not allowed. {reason}</source>
        <translation>插件走了不合规则的一手。{reason}</translation>
    </message>
    <message>
        <source>The plugin crashed with code {code}.</source>
        <translation>插件崩溃了，代码为 {code}。</translation>
    </message>
    <message>
        <source>The plugin did not answer in time.</source>
        <translation>插件未能按时应答。</translation>
    </message>
    <message>
        <source>The plugin did not load within {seconds} seconds.</source>
        <translation>插件在 {seconds} 秒内未能加载。</translation>
    </message>
    <message>
        <source>The plugin does not play this kind of game.</source>
        <translation>插件不支持这种对局。</translation>
    </message>
    <message>
        <source>The plugin exited with code {code}.</source>
        <translation>插件已退出，代码为 {code}。</translation>
    </message>
    <message>
        <source>The plugin folder cannot be read: {error}</source>
        <translation>无法读取插件文件夹：{error}</translation>
    </message>
    <message>
        <source>The plugin for engine programs is not installed.</source>
        <translation>没有安装用于外部引擎的插件。</translation>
    </message>
    <message>
        <source>The plugin has no gobang_ais function marked with @hookimpl.</source>
        <translation>插件中没有用 @hookimpl 标记的 gobang_ais 函数。</translation>
    </message>
    <message>
        <source>The plugin no longer offers this AI.</source>
        <translation>插件已不再提供这个 AI。</translation>
    </message>
    <message>
        <source>The plugin raised an error: {error}</source>
        <translation>插件出错：{error}</translation>
    </message>
    <message>
        <source>The plugin returned {value} instead of a move.</source>
        <translation>插件返回的 {value} 不是着法。</translation>
    </message>
    <message>
        <source>The plugin's gobang_ais function must return a list of AI objects.</source>
        <translation>插件的 gobang_ais 函数必须返回 AI 对象的列表。</translation>
    </message>
    <message>
        <source>The plugin's process could not be started: {error}</source>
        <translation>无法启动插件进程：{error}</translation>
    </message>
    <message>
        <source>The position is impossible. {reason}</source>
        <translation>局面不合法。{reason}</translation>
    </message>
    <message>
        <source>The position is repeating</source>
        <translation>局面正在循环</translation>
    </message>
    <message>
        <source>The position on the board</source>
        <translation>当前局面</translation>
    </message>
    <message>
        <source>The position was copied</source>
        <translation>局面已复制</translation>
    </message>
    <message>
        <source>The program cannot listen at {address}: {error}</source>
        <translation>无法在 {address} 上监听：{error}</translation>
    </message>
    <message>
        <source>The program could not start.</source>
        <translation>程序无法启动。</translation>
    </message>
    <message>
        <source>The program plays the other side's lines from this position.</source>
        <translation>从这个局面起，由程序按谱走对方的棋。</translation>
    </message>
    <message>
        <source>The rank “{rank}” has {count} points instead of 9.</source>
        <translation>“{rank}”这一行有 {count} 个点，应为 9 个。</translation>
    </message>
    <message>
        <source>The ranks could be counted from 0 or from 1. They were read from 0.</source>
        <translation>横线既可从 0 数起，也可从 1 数起。已按从 0 数起读入。</translation>
    </message>
    <message>
        <source>The reason for the result is dropped.</source>
        <translation>终局原因不会保留。</translation>
    </message>
    <message>
        <source>The result does not fit the game.</source>
        <translation>结果与对局不符。</translation>
    </message>
    <message>
        <source>The result is dropped.</source>
        <translation>对局结果将丢失。</translation>
    </message>
    <message>
        <source>The review's line ends here.</source>
        <translation>复盘变化到此为止。</translation>
    </message>
    <message>
        <source>The rule is dropped.</source>
        <translation>规则将丢失。</translation>
    </message>
    <message>
        <source>The rule was not changed</source>
        <translation>规则未更改</translation>
    </message>
    <message>
        <source>The rule “{rule}” is unknown, so freestyle is used.</source>
        <translation>不认识规则“{rule}”，已按无禁手处理。</translation>
    </message>
    <message>
        <source>The same position came three times.</source>
        <translation>同一局面出现了三次。</translation>
    </message>
    <message>
        <source>The set-up position is dropped.</source>
        <translation>摆出的初始局面将丢失。</translation>
    </message>
    <message>
        <source>The settings file is damaged, and cannot be replaced. {cause}</source>
        <translation>设置文件已损坏，且无法替换。{cause}</translation>
    </message>
    <message>
        <source>The settings file was damaged, so some may have been reset. It is kept as {path}</source>
        <translation>设置文件已损坏，部分设置可能已恢复默认。原文件保留为 {path}</translation>
    </message>
    <message>
        <source>The side that is not to move is in check.</source>
        <translation>不该走棋的一方正被将军。</translation>
    </message>
    <message>
        <source>The side to move must be w or b, not “{text}”.</source>
        <translation>走棋方应为 w 或 b，而不是“{text}”。</translation>
    </message>
    <message>
        <source>The size of the board is dropped.</source>
        <translation>棋盘大小将丢失。</translation>
    </message>
    <message>
        <source>The step needs a line that answers it.</source>
        <translation>这一步需要用 line 给出答案。</translation>
    </message>
    <message>
        <source>The stray text “{text}” near move {number} was skipped.</source>
        <translation>已跳过第 {number} 手附近的多余文字“{text}”。</translation>
    </message>
    <message>
        <source>The system reported an error: {error}</source>
        <translation>系统报错：{error}</translation>
    </message>
    <message>
        <source>The text is larger than the limit of {limit} MB.</source>
        <translation>文本超过了 {limit} MB 的上限。</translation>
    </message>
    <message>
        <source>The text is not a game in any format that this program reads.</source>
        <translation>这段文本不是本程序能识别的棋谱。</translation>
    </message>
    <message>
        <source>The three {row} is false: an open four at {point} would be forbidden ({foul}).</source>
        <translation>{row} 是假活三：成活四的 {point} 是禁手（{foul}）。</translation>
    </message>
    <message>
        <source>The three {row} is false: it has no room to become an open four.</source>
        <translation>{row} 是假活三：空间不够，成不了活四。</translation>
    </message>
    <message>
        <source>The three {row} is false: one end of its four would make an overline.</source>
        <translation>{row} 是假活三：成四后有一端会形成长连。</translation>
    </message>
    <message>
        <source>The three {row} is false: {point} would make five, not an open four.</source>
        <translation>{row} 是假活三：下在 {point} 是连五，而不是活四。</translation>
    </message>
    <message>
        <source>The three {row} is simply blocked at {point}.</source>
        <translation>活三 {row} 被对方在 {point} 一挡就没了。</translation>
    </message>
    <message>
        <source>The title and the round are dropped.</source>
        <translation>标题和轮次将丢失。</translation>
    </message>
    <message>
        <source>The title, event, place and date are dropped.</source>
        <translation>标题、赛事、地点和日期将丢失。</translation>
    </message>
    <message>
        <source>The tournament cannot go on without {name}</source>
        <translation>缺少 {name}，比赛无法继续</translation>
    </message>
    <message>
        <source>The turning point of the game.</source>
        <translation>本局的转折点。</translation>
    </message>
    <message>
        <source>The two programs are of versions that cannot play each other.</source>
        <translation>双方程序的版本不兼容。</translation>
    </message>
    <message>
        <source>The variations are dropped.</source>
        <translation>变化将丢失。</translation>
    </message>
    <message>
        <source>The variations are nested deeper than the limit of {limit}.</source>
        <translation>变化的嵌套超过了 {limit} 层的上限。</translation>
    </message>
    <message>
        <source>The world championship's rule: a swap after each of five stones, or ten fifth moves on offer.</source>
        <translation>世锦赛规则：前五手每手之后都可交换，或者五手十打。</translation>
    </message>
    <message>
        <source>The {piece} appears {count} times, and a set has only {most}.</source>
        <translation>{piece}有 {count} 个，最多只能有 {most} 个。</translation>
    </message>
    <message>
        <source>The {piece} can now be taken for nothing.</source>
        <translation>{piece}现在会被白吃。</translation>
    </message>
    <message>
        <source>The {piece} can now be won in an exchange.</source>
        <translation>对方现在可以吃{piece}，交换下来是你亏。</translation>
    </message>
    <message>
        <source>The {piece} cannot go where “{text}” says.</source>
        <translation>{piece}不能按“{text}”走。</translation>
    </message>
    <message>
        <source>The {piece} could have been taken for nothing.</source>
        <translation>本来可以白吃{piece}。</translation>
    </message>
    <message>
        <source>The {piece} could have been won in an exchange.</source>
        <translation>本来可以吃{piece}，交换下来有得赚。</translation>
    </message>
    <message>
        <source>The {piece} is in danger. Save it.</source>
        <translation>{piece}被捉，要设法保住。</translation>
    </message>
    <message>
        <source>The “{field}” of {ai} is missing or malformed.</source>
        <translation>{ai} 的“{field}”缺失或格式有误。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Theme: {theme}</source>
        <translation>题型：{theme}</translation>
    </message>
    <message>
        <source>There are no comments here</source>
        <translation>这份棋谱没有注释</translation>
    </message>
    <message>
        <source>There are no lines to drill here</source>
        <translation>这里没有可背的变化</translation>
    </message>
    <message>
        <source>There is a better move.</source>
        <translation>还有更好的走法。</translation>
    </message>
    <message>
        <source>There is a forced win</source>
        <translation>有必胜下法</translation>
    </message>
    <message>
        <source>There is a problem with your results</source>
        <translation>战绩记录出了问题</translation>
    </message>
    <message>
        <source>There is a problem with your settings</source>
        <translation>设置出现问题</translation>
    </message>
    <message>
        <source>There is no AI called “{id}”. The choices are: {ids}.</source>
        <translation>没有名为“{id}”的 AI。可选的有：{ids}。</translation>
    </message>
    <message>
        <source>There is no game to save.</source>
        <translation>没有可保存的棋局。</translation>
    </message>
    <message>
        <source>There is no level {level}: {ai} has {offer}.</source>
        <translation>没有“{level}”这个级别：{ai} {offer}。</translation>
    </message>
    <message>
        <source>There is no line before this step for it to continue.</source>
        <translation>前面没有可供这一步接着走的 line。</translation>
    </message>
    <message>
        <source>There is no piece on {point}.</source>
        <translation>{point} 上没有棋子。</translation>
    </message>
    <message>
        <source>There is no text to paste.</source>
        <translation>没有可粘贴的文本。</translation>
    </message>
    <message>
        <source>There is no {piece}.</source>
        <translation>缺少{piece}。</translation>
    </message>
    <message>
        <source>These are the games that the explorer was narrowed to.</source>
        <translation>只列出了符合着法统计筛选条件的对局。</translation>
    </message>
    <message>
        <source>These details are dropped: {names}</source>
        <translation>以下信息不会保留：{names}</translation>
    </message>
    <message>
        <source>These fifth moves are on offer.</source>
        <translation>这些是第五手的打点。</translation>
    </message>
    <message>
        <source>These lines have no move for that colour.</source>
        <translation>这些变化里没有这一方的着法。</translation>
    </message>
    <message>
        <source>These moves could be Gobang or Xiangqi. For Gobang, put a space after each point. As Xiangqi: {reason}</source>
        <translation>这些着法既像五子棋又像象棋。如果是五子棋，请在每个点后加空格。按象棋读：{reason}</translation>
    </message>
    <message>
        <source>They never leave the palace. The general steps one point along a line, and an advisor one point diagonally. The two generals may never face each other on an open file.</source>
        <translation>都不能走出九宫。帅（将）每次沿直线走一格，仕（士）每次斜走一格。将帅不能在同一条直线上直接照面。</translation>
    </message>
    <message>
        <source>Think about advancing a soldier.</source>
        <translation>可以考虑挺兵（卒）。</translation>
    </message>
    <message>
        <source>Think on two cores</source>
        <translation>双核思考</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>This PGN record is of a game other than Xiangqi, or in an unknown notation.</source>
        <translation>这份 PGN 棋谱不是象棋，或使用了无法识别的记谱法。</translation>
    </message>
    <message>
        <source>This SGF record is of a game other than Gobang.</source>
        <translation>这份 SGF 棋谱不是五子棋。</translation>
    </message>
    <message>
        <source>This applies from the next game</source>
        <translation>从下一局起生效</translation>
    </message>
    <message>
        <source>This blocks the three on the wrong point. {then}</source>
        <translation>活三挡错了地方。{then}</translation>
    </message>
    <message>
        <source>This does not stop the mate. {side} plays {move}.</source>
        <translation>这步没有解杀，{side}走{move}就将死了。</translation>
    </message>
    <message>
        <source>This entry has only text, and an empty board.</source>
        <translation>这一条只有文字，棋盘是空的。</translation>
    </message>
    <message>
        <source>This format can be opened, but not saved.</source>
        <translation>这种格式只能打开，不能保存。</translation>
    </message>
    <message>
        <source>This game cannot be read. {reason}</source>
        <translation>无法读取这一局。{reason}</translation>
    </message>
    <message>
        <source>This game has a pass, which only renju allows.</source>
        <translation>这局棋里有“停一手”，只有连珠规则允许。</translation>
    </message>
    <message>
        <source>This game has no use for it.</source>
        <translation>这种棋用不到这一项。</translation>
    </message>
    <message>
        <source>This game was assisted.</source>
        <translation>本局用过辅助（如悔棋）。</translation>
    </message>
    <message>
        <source>This is a device or a pipe, not a file.</source>
        <translation>这是设备或管道，不是文件。</translation>
    </message>
    <message>
        <source>This is a fault in the program. If it misbehaves now, close it and open it again.</source>
        <translation>这是程序自身的问题。如果之后运行异常，请关闭后重新打开。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>This is an earlier position</source>
        <translation>这不是当前局面</translation>
    </message>
    <message>
        <source>This is not a position of {game}.</source>
        <translation>这不是{game}的局面。</translation>
    </message>
    <message>
        <source>This left {side}’s four {row} unblocked.</source>
        <translation>这一手没有挡{side}的四 {row}。</translation>
    </message>
    <message>
        <source>This left {side}’s open three {row} unblocked.</source>
        <translation>这一手没有防{side}的活三 {row}。</translation>
    </message>
    <message>
        <source>This lets {side} attack the general with the check {move}.</source>
        <translation>这步让{side}可以走{move}将军，展开攻势。</translation>
    </message>
    <message>
        <source>This lets {side} threaten mate with {move}.</source>
        <translation>这步让{side}可以走{move}叫杀。</translation>
    </message>
    <message>
        <source>This lets {side} win at once with {move}.</source>
        <translation>这步让{side}走{move}就能一步取胜。</translation>
    </message>
    <message>
        <source>This link is for watching. Open it in a browser.</source>
        <translation>这是观战链接，请用浏览器打开。</translation>
    </message>
    <message>
        <source>This link is not, or no longer, an invitation.</source>
        <translation>这个链接不是邀请，或邀请已经结束。</translation>
    </message>
    <message>
        <source>This opening needs a centre point, which a {size}×{size} board lacks.</source>
        <translation>这种开局规则需要天元，而 {size}×{size} 棋盘没有天元。</translation>
    </message>
    <message>
        <source>This position is also in another line</source>
        <translation>别的变化里也有这个局面</translation>
    </message>
    <message>
        <source>This program reads its format ({format}), but does not write it.</source>
        <translation>这种格式（{format}）本程序只能打开，不能保存。</translation>
    </message>
    <message>
        <source>This puzzle: {puzzle} · You: {own}</source>
        <translation>本题 {puzzle} · 你 {own}</translation>
    </message>
    <message>
        <source>This record is of Connect6, not Gobang.</source>
        <translation>这是六子棋的棋谱，不是五子棋的。</translation>
    </message>
    <message>
        <source>This stone goes inside the central {width}×{width}.</source>
        <translation>这一手须下在中央 {width}×{width} 之内。</translation>
    </message>
    <message>
        <source>This stone goes outside the central {width}×{width}.</source>
        <translation>这一手须下在中央 {width}×{width} 之外。</translation>
    </message>
    <message>
        <source>This system cannot decode the music.</source>
        <translation>此系统无法解码音乐。</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>威胁</translation>
    </message>
    <message>
        <source>Three moves: cannon and horse</source>
        <translation>让三先（中炮、跳马）</translation>
    </message>
    <message>
        <source>Threes and fours</source>
        <translation>活三与冲四</translation>
    </message>
    <message>
        <source>Threes and fours (VCT)</source>
        <translation>连续攻击胜（VCT）</translation>
    </message>
    <message>
        <source>Time for a move</source>
        <translation>每步用时</translation>
    </message>
    <message>
        <source>Time for a position</source>
        <translation>每个局面的用时</translation>
    </message>
    <message>
        <source>Time ran out.</source>
        <translation>超时判负。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>To add an AI, put its .py file in {folder}</source>
        <translation>要添加 AI，请把它的 .py 文件放入 {folder}</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>轮到</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>对局链接</translation>
    </message>
    <message>
        <source>To the latest move</source>
        <translation>到最新一手</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>到起始局面</translation>
    </message>
    <message>
        <source>To try again</source>
        <translation>错题重做</translation>
    </message>
    <message>
        <source>To watch</source>
        <translation>观战链接</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>局时</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>AI 比赛</translation>
    </message>
    <message>
        <source>Tournament…</source>
        <translation>AI 比赛…</translation>
    </message>
    <message>
        <source>Trap the general</source>
        <translation>擒住对方将帅</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>变化树</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>从这里重下</translation>
    </message>
    <message>
        <source>Try another game, opponent, result or date.</source>
        <translation>换个棋类、对手、结果或日期试试。</translation>
    </message>
    <message>
        <source>Try fewer words, or other filters.</source>
        <translation>请减少关键词，或换个筛选条件。</translation>
    </message>
    <message>
        <source>Try {move}</source>
        <translation>试试 {move}</translation>
    </message>
    <message>
        <source>Trying “{name}”…</source>
        <translation>正在试用“{name}”…</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>转折点</translation>
    </message>
    <message>
        <source>Turning the game…</source>
        <translation>正在变换棋局…</translation>
    </message>
    <message>
        <source>Two AIs are playing this game.</source>
        <translation>本局由两个 AI 对弈。</translation>
    </message>
    <message>
        <source>Two cannons in line: the front one is the screen.</source>
        <translation>两炮重叠，前炮给后炮当炮架。</translation>
    </message>
    <message>
        <source>Two chariots take turns to check, each on its own line.</source>
        <translation>两个车各占一条线，交替将军。</translation>
    </message>
    <message>
        <source>Two moves: central cannon</source>
        <translation>让二先（中炮）</translation>
    </message>
    <message>
        <source>Two moves: elephant</source>
        <translation>让二先（飞相）</translation>
    </message>
    <message>
        <source>Two pieces are set up on {point}.</source>
        <translation>有两个棋子摆在 {point}。</translation>
    </message>
    <message>
        <source>Two pieces could play {move}. It was read as {reading}.</source>
        <translation>有两个棋子都能走 {move}，已按 {reading} 读入。</translation>
    </message>
    <message>
        <source>Two pieces give check at once.</source>
        <translation>两个子同时将军。</translation>
    </message>
    <message>
        <source>Under {rule} the game would be over after move {number}, {move}.</source>
        <translation>按{rule}规则，第 {number} 手 {move} 之后对局就已结束。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Use the built-in music</source>
        <translation>使用内置音乐</translation>
    </message>
    <message>
        <source>Variation {number} branches from no move, and was left out.</source>
        <translation>变化 {number} 找不到分支的起点，已略去。</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>WXF game record</source>
        <translation>WXF 棋谱</translation>
    </message>
    <message>
        <source>Waiting for the coach</source>
        <translation>等待教练</translation>
    </message>
    <message>
        <source>Waiting for your friend to connect</source>
        <translation>等待朋友连接</translation>
    </message>
    <message>
        <source>Waiting for your friend’s answer…</source>
        <translation>等待对方答复…</translation>
    </message>
    <message>
        <source>Waiting: {count}</source>
        <translation>还有 {count} 题</translation>
    </message>
    <message>
        <source>Walk the proof</source>
        <translation>查看全部变化</translation>
    </message>
    <message>
        <source>Web page with a game</source>
        <translation>含棋谱的网页</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>欢迎回来</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>真棒！</translation>
    </message>
    <message>
        <source>What an AI prints appears here.</source>
        <translation>AI 打印的内容会显示在这里。</translation>
    </message>
    <message>
        <source>When a save replaces a file, the old version is kept for {days} days, up to {size} MB in all. Restoring one keeps the present version too.</source>
        <translation>保存时被替换的旧文件会保留 {days} 天，总量不超过 {size} MB。恢复旧版本时，现在的版本也会保留。</translation>
    </message>
    <message>
        <source>While the four is blocked, the three becomes an open four.</source>
        <translation>对方忙着挡四，活三就变成了活四。</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>White keeps one. No two may mirror each other. Click an offer to withdraw it.</source>
        <translation>白方留下其一。打点不得互相对称；再点一次可撤回。</translation>
    </message>
    <message>
        <source>White makes a four that Black is forbidden to block.</source>
        <translation>白方冲四，而黑方要挡的点是禁手。</translation>
    </message>
    <message>
        <source>White stone</source>
        <translation>白子</translation>
    </message>
    <message>
        <source>Winning chances</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Wins in {moves}</source>
        <translation>{moves} 步胜</translation>
    </message>
    <message>
        <source>With a free opening Black can force a win. Tournaments play {opening}.</source>
        <translation>自由开局下黑方必胜。正式比赛采用{opening}。</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Worth another look</source>
        <translation>温故知新</translation>
    </message>
    <message>
        <source>XQF game record</source>
        <translation>象棋演播室棋谱（XQF）</translation>
    </message>
    <message>
        <source>Xiangqi</source>
        <translation>象棋</translation>
    </message>
    <message>
        <source>Xiangqi pieces</source>
        <translation>象棋棋子</translation>
    </message>
    <message>
        <source>Yamaguchi</source>
        <translation>山口规则（五手 N 打）</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>You are in check. Look for the safest way out.</source>
        <translation>你被将军了。找出最稳妥的应将方法。</translation>
    </message>
    <message>
        <source>You can attack two pieces at once.</source>
        <translation>你可以捉双。</translation>
    </message>
    <message>
        <source>You can force a win in {count} moves.</source>
        <translation>你有 {count} 步必胜的走法。</translation>
    </message>
    <message>
        <source>You can force a win. It starts with a quiet move.</source>
        <translation>你有必胜的走法，第一步是做棋。</translation>
    </message>
    <message>
        <source>You can force a win. It starts with a threat.</source>
        <translation>你有必胜的走法，第一步是先手进攻。</translation>
    </message>
    <message>
        <source>You can gain time by attacking a piece.</source>
        <translation>你可以捉子抢先。</translation>
    </message>
    <message>
        <source>You can make an open four, which cannot be stopped.</source>
        <translation>你可以走成活四，对方挡不住。</translation>
    </message>
    <message>
        <source>You can make five.</source>
        <translation>你可以连五了。</translation>
    </message>
    <message>
        <source>You can mate in one move.</source>
        <translation>你有一步杀。</translation>
    </message>
    <message>
        <source>You can mate in {count} moves, with check on every move.</source>
        <translation>你有 {count} 步连将杀。</translation>
    </message>
    <message>
        <source>You can mate in {count} moves.</source>
        <translation>你有 {count} 步杀棋。</translation>
    </message>
    <message>
        <source>You can threaten mate.</source>
        <translation>你可以叫杀。</translation>
    </message>
    <message>
        <source>You can win material. Look at your captures.</source>
        <translation>你可以得子。看看能吃什么。</translation>
    </message>
    <message>
        <source>You can win with continuous fours.</source>
        <translation>你可以连续冲四取胜。</translation>
    </message>
    <message>
        <source>You can win with continuous threats: threes and fours.</source>
        <translation>你可以用活三、冲四连续进攻取胜。</translation>
    </message>
    <message>
        <source>You can win with fours that trap Black on a forbidden point.</source>
        <translation>你可以冲四抓黑方的禁手取胜。</translation>
    </message>
    <message>
        <source>You can win with one move.</source>
        <translation>你可以一步取胜。</translation>
    </message>
    <message>
        <source>You can win with two fours at once.</source>
        <translation>你可以用双冲四取胜。</translation>
    </message>
    <message>
        <source>You can win. Start with a double three.</source>
        <translation>你能赢。先走双活三。</translation>
    </message>
    <message>
        <source>You can win. Start with a four-three: a four and an open three at once.</source>
        <translation>你能赢。先走四三：一子同时形成冲四和活三。</translation>
    </message>
    <message>
        <source>You could have won at once.</source>
        <translation>你本可以一步取胜。</translation>
    </message>
    <message>
        <source>You had a forced win in {count} moves.</source>
        <translation>你本有 {count} 步必胜的走法。</translation>
    </message>
    <message>
        <source>You have met this puzzle before, so your rating stays.</source>
        <translation>这题你做过，等级分不变。</translation>
    </message>
    <message>
        <source>You have solved them all</source>
        <translation>这些题你都解出来了</translation>
    </message>
    <message>
        <source>You missed this win in one of your games.</source>
        <translation>这是你在对局中错过的胜机。</translation>
    </message>
    <message>
        <source>You played {move}, which is not what is asked.</source>
        <translation>你走的是 {move}，和要求的不一样。</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>你认输了。</translation>
    </message>
    <message>
        <source>You saw the solution, so it does not count yet. It waits under “To try again”.</source>
        <translation>看过答案，这次不算解出。它会留在“错题重做”里。</translation>
    </message>
    <message>
        <source>You then declare the number of fifth moves.</source>
        <translation>随后由你声明打点数。</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Your best: {best}</source>
        <translation>最高 {best}</translation>
    </message>
    <message>
        <source>Your files</source>
        <translation>你的题集</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>Your friend has ended the invitation.</source>
        <translation>朋友已经结束了邀请。</translation>
    </message>
    <message>
        <source>Your friend is away from the board</source>
        <translation>朋友暂时离开了棋盘</translation>
    </message>
    <message>
        <source>Your friend is no longer connected</source>
        <translation>朋友已断开连接</translation>
    </message>
    <message>
        <source>Your friend is waiting for you</source>
        <translation>朋友正在等你</translation>
    </message>
    <message>
        <source>Your friend scans the code, or opens the link in a browser or in Gobang, on the same network.</source>
        <translation>请朋友连上同一网络，然后扫码，或用浏览器、本程序打开链接。</translation>
    </message>
    <message>
        <source>Your game is saved.</source>
        <translation>对局已保存。</translation>
    </message>
    <message>
        <source>Your games could not be read</source>
        <translation>无法读取你的对局</translation>
    </message>
    <message>
        <source>Your general guards an open file, which the other may not enter.</source>
        <translation>用帅（将）控制一条线，对方的将（帅）就不能过来。</translation>
    </message>
    <message>
        <source>Your general would be in check.</source>
        <translation>不能送将。</translation>
    </message>
    <message>
        <source>Your general would still be in check.</source>
        <translation>正被将军，必须应将。</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Your move will wait there.</source>
        <translation>你的着法会等对方回来。</translation>
    </message>
    <message>
        <source>Your opponent can force a win. Look for the most stubborn defence.</source>
        <translation>对方已有必胜的走法。找出最顽强的防守。</translation>
    </message>
    <message>
        <source>Your opponent could make two threats with one stone. Take that point first.</source>
        <translation>对方有一个一子两用的进攻点，先占住它。</translation>
    </message>
    <message>
        <source>Your opponent has a four. Block it.</source>
        <translation>对方冲四了，必须挡住。</translation>
    </message>
    <message>
        <source>Your opponent has an open three, but you can play a four first.</source>
        <translation>对方有活三，但你可以先冲四。</translation>
    </message>
    <message>
        <source>Your opponent has an open three. Stop it.</source>
        <translation>对方有活三，要防住。</translation>
    </message>
    <message>
        <source>Your opponent threatens mate. Meet that first.</source>
        <translation>对方叫杀，先要解杀。</translation>
    </message>
    <message>
        <source>Your own lessons</source>
        <translation>自编课程</translation>
    </message>
    <message>
        <source>Your own piece stands there.</source>
        <translation>那里有己方的棋子。</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>你的成长</translation>
    </message>
    <message>
        <source>Your puzzle rating: {rating}</source>
        <translation>解题等级分：{rating}</translation>
    </message>
    <message>
        <source>Your rating is {rating}. A tick marks those you have beaten.</source>
        <translation>你的等级分是 {rating}。打勾的是你赢过的对手。</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>等级分：{rating}</translation>
    </message>
    <message>
        <source>Your rating: {rating} ({change})</source>
        <translation>等级分：{rating}（{change}）</translation>
    </message>
    <message>
        <source>Your seat</source>
        <translation>己方</translation>
    </message>
    <message>
        <source>Your study was put aside</source>
        <translation>刚才的研究已替你收好</translation>
    </message>
    <message>
        <source>Your unfinished game could not be opened</source>
        <translation>无法打开上次没下完的棋</translation>
    </message>
    <message>
        <source>Your unfinished game was opened in part</source>
        <translation>上次没下完的棋只恢复了一部分</translation>
    </message>
    <message>
        <source>Your unfinished game was put aside</source>
        <translation>没下完的对局已替你收好</translation>
    </message>
    <message>
        <source>Yourself</source>
        <translation>自己下</translation>
    </message>
    <message>
        <source>a double four</source>
        <translation>双冲四</translation>
    </message>
    <message>
        <source>a double three</source>
        <translation>双活三</translation>
    </message>
    <message>
        <source>a four that Black is forbidden to block</source>
        <translation>冲四抓禁手</translation>
    </message>
    <message>
        <source>a four-three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>a number from {least} to {most}</source>
        <translation>{least} 到 {most} 之间的数</translation>
    </message>
    <message>
        <source>a whole number from {least} to {most}</source>
        <translation>{least} 到 {most} 之间的整数</translation>
    </message>
    <message>
        <source>an open four</source>
        <translation>活四</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>black advisor</source>
        <translation>黑士</translation>
    </message>
    <message>
        <source>black cannon</source>
        <translation>黑炮</translation>
    </message>
    <message>
        <source>black chariot</source>
        <translation>黑车</translation>
    </message>
    <message>
        <source>black elephant</source>
        <translation>黑象</translation>
    </message>
    <message>
        <source>black general</source>
        <translation>黑将</translation>
    </message>
    <message>
        <source>black horse</source>
        <translation>黑马</translation>
    </message>
    <message>
        <source>black soldier</source>
        <translation>黑卒</translation>
    </message>
    <message>
        <source>continuous fours</source>
        <translation>连续冲四</translation>
    </message>
    <message>
        <source>continuous threes and fours</source>
        <translation>活三、冲四连续进攻</translation>
    </message>
    <message>
        <source>declares {count}</source>
        <translation>声明 {count} 打</translation>
    </message>
    <message>
        <source>double four</source>
        <translation>四四</translation>
    </message>
    <message>
        <source>double three</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>h8 or C2=5, Enter</source>
        <translation>h8 或 炮二平五，按 Enter</translation>
    </message>
    <message>
        <source>levels 1 to {count} ({names})</source>
        <translation>有 1 至 {count} 级（{names}）</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>move {n}</source>
        <translation>第 {n} 手</translation>
    </message>
    <message>
        <source>move {round}</source>
        <translation>第 {round} 回合</translation>
    </message>
    <message>
        <source>no levels</source>
        <translation>不分级别</translation>
    </message>
    <message>
        <source>no swap</source>
        <translation>不交换</translation>
    </message>
    <message>
        <source>offers {moves}</source>
        <translation>打点 {moves}</translation>
    </message>
    <message>
        <source>one of these: {choices}</source>
        <translation>{choices} 之一</translation>
    </message>
    <message>
        <source>overline</source>
        <translation>长连</translation>
    </message>
    <message>
        <source>periods</source>
        <translation>次</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>red advisor</source>
        <translation>红仕</translation>
    </message>
    <message>
        <source>red cannon</source>
        <translation>红炮</translation>
    </message>
    <message>
        <source>red chariot</source>
        <translation>红车</translation>
    </message>
    <message>
        <source>red elephant</source>
        <translation>红相</translation>
    </message>
    <message>
        <source>red general</source>
        <translation>红帅</translation>
    </message>
    <message>
        <source>red horse</source>
        <translation>红马</translation>
    </message>
    <message>
        <source>red soldier</source>
        <translation>红兵</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>takes {side}</source>
        <translation>选择{side}</translation>
    </message>
    <message>
        <source>text on one line</source>
        <translation>一行文字</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>{ai} (a sample plugin)</source>
        <translation>{ai}（示例插件）</translation>
    </message>
    <message>
        <source>{ai} against the others</source>
        <translation>{ai} 挑战其余各位</translation>
    </message>
    <message>
        <source>{ai} cannot keep to the chosen moves.</source>
        <translation>{ai} 不支持只计算指定着法。</translation>
    </message>
    <message>
        <source>{ai} could not analyse. {reason}</source>
        <translation>{ai}无法分析。{reason}</translation>
    </message>
    <message>
        <source>{ai} does not play on a {size}×{size} board.</source>
        <translation>{ai}不支持 {size}×{size} 的棋盘。</translation>
    </message>
    <message>
        <source>{ai} does not play the {rule} rule.</source>
        <translation>{ai}不支持{rule}规则。</translation>
    </message>
    <message>
        <source>{ai} does not play {game}.</source>
        <translation>{ai}不会下{game}。</translation>
    </message>
    <message>
        <source>{ai} has no option “{id}”. Its options are: {ids}</source>
        <translation>{ai} 没有“{id}”这个选项。它的选项有：{ids}</translation>
    </message>
    <message>
        <source>{ai} reports no lines, so it cannot analyse.</source>
        <translation>{ai}不提供变化，无法用于分析。</translation>
    </message>
    <message>
        <source>{ai} was added</source>
        <translation>已添加 {ai}</translation>
    </message>
    <message>
        <source>{ai} · {level}</source>
        <translation>{ai} · {level}</translation>
    </message>
    <message>
        <source>{ai} · {status}</source>
        <translation>{ai} · {status}</translation>
    </message>
    <message>
        <source>{ai} — {reason}</source>
        <translation>{ai} — {reason}</translation>
    </message>
    <message>
        <source>{alert} · {status}</source>
        <translation>{alert} · {status}</translation>
    </message>
    <message>
        <source>{cause} It is kept as {path}</source>
        <translation>{cause}文件保留在 {path}</translation>
    </message>
    <message>
        <source>{command} ({choice})</source>
        <translation>{command}（{choice}）</translation>
    </message>
    <message>
        <source>{count}</source>
        <translation>{count}</translation>
    </message>
    <message>
        <source>{count} assisted</source>
        <translation>{count} 局有辅助</translation>
    </message>
    <message>
        <source>{count} games were exported to “{name}”.</source>
        <translation>已将 {count} 局棋导出到“{name}”。</translation>
    </message>
    <message>
        <source>{count} not known yet.</source>
        <translation>还有 {count} 个未算清。</translation>
    </message>
    <message>
        <source>{count} of {total} games played</source>
        <translation>已完成 {count} 局，共 {total} 局</translation>
    </message>
    <message>
        <source>{count} of {total} selected</source>
        <translation>已选 {count} 局，共 {total} 局</translation>
    </message>
    <message>
        <source>{count} of {total} shown</source>
        <translation>显示 {count} 局，共 {total} 局</translation>
    </message>
    <message>
        <source>{count} steps</source>
        <translation>共 {count} 节</translation>
    </message>
    <message>
        <source>{depth} · {speed} k positions/s</source>
        <translation>{depth} · {speed}k 局面/秒</translation>
    </message>
    <message>
        <source>{file} cannot be used as an engine. {cause}</source>
        <translation>{file} 不能用作引擎。{cause}</translation>
    </message>
    <message>
        <source>{file}, game {number}: {reason}</source>
        <translation>{file}，第 {number} 局：{reason}</translation>
    </message>
    <message>
        <source>{file}: {reason}</source>
        <translation>{file}：{reason}</translation>
    </message>
    <message>
        <source>{finished} of {count} lessons finished. Take them in any order.</source>
        <translation>共 {count} 课，已学完 {finished} 课。可以按任意顺序学。</translation>
    </message>
    <message>
        <source>{first} {then}</source>
        <translation>{first}{then}</translation>
    </message>
    <message>
        <source>{game} today</source>
        <translation>今日{game}</translation>
    </message>
    <message>
        <source>{game} · assisted</source>
        <translation>{game} · 有辅助</translation>
    </message>
    <message>
        <source>{game} · studying</source>
        <translation>{game} · 研究中</translation>
    </message>
    <message>
        <source>{game} · {move}</source>
        <translation>{game} · {move}</translation>
    </message>
    <message>
        <source>{game}, as in New game. Each opening is played with both colours.</source>
        <translation>{game}，与“新对局”的设置相同。每个开局双方轮流先手各下一局。</translation>
    </message>
    <message>
        <source>{game}. The ratings compare you with this program’s opponents only.</source>
        <translation>{game}。等级分只用来和本程序里的对手比较。</translation>
    </message>
    <message>
        <source>{grade}: the winning chance falls from {before}% to {after}%. {best} was better.</source>
        <translation>{grade}：胜率从 {before}% 降到 {after}%。应走 {best}。</translation>
    </message>
    <message>
        <source>{holding} hold, {losing} lose.</source>
        <translation>{holding} 个可守住，{losing} 个必败。</translation>
    </message>
    <message>
        <source>{imported} imported, {duplicates} already there, {refused} refused.</source>
        <translation>已导入 {imported} 局，重复 {duplicates} 局，未能导入 {refused} 局。</translation>
    </message>
    <message>
        <source>{kind} file</source>
        <translation>{kind} 文件</translation>
    </message>
    <message>
        <source>{kind} picture</source>
        <translation>{kind} 图片</translation>
    </message>
    <message>
        <source>{kind} picture with move numbers</source>
        <translation>带手数的 {kind} 图片</translation>
    </message>
    <message>
        <source>{method}, for the opponent</source>
        <translation>对方的{method}</translation>
    </message>
    <message>
        <source>{method}. {win}</source>
        <translation>{method}。{win}</translation>
    </message>
    <message>
        <source>{move} now forks the {first} and the {second}.</source>
        <translation>对方走{move}，就能同时捉{first}和{second}。</translation>
    </message>
    <message>
        <source>{move}: {grade}</source>
        <translation>{move}：{grade}</translation>
    </message>
    <message>
        <source>{name} (recovered)</source>
        <translation>{name}（已修复）</translation>
    </message>
    <message>
        <source>{name} asks for a rematch</source>
        <translation>{name} 想再来一局</translation>
    </message>
    <message>
        <source>{name} asks to take a move back</source>
        <translation>{name} 请求悔棋</translation>
    </message>
    <message>
        <source>{name} asks to use hints and analysis</source>
        <translation>{name} 请求使用提示和分析</translation>
    </message>
    <message>
        <source>{name} could not move</source>
        <translation>{name}无法行棋</translation>
    </message>
    <message>
        <source>{name} declines the draw</source>
        <translation>{name}不同意和棋</translation>
    </message>
    <message>
        <source>{name} has been edited, so the tournament stops. It can go on with the new version.</source>
        <translation>{name} 的代码有改动，比赛已暂停。可以用新版本继续。</translation>
    </message>
    <message>
        <source>{name} is choosing a colour</source>
        <translation>{name}正在选择黑白</translation>
    </message>
    <message>
        <source>{name} is choosing a fifth move</source>
        <translation>{name}正在选择打点</translation>
    </message>
    <message>
        <source>{name} is declaring the number of fifth moves</source>
        <translation>{name}正在声明打点数</translation>
    </message>
    <message>
        <source>{name} is getting ready</source>
        <translation>{name}正在准备</translation>
    </message>
    <message>
        <source>{name} is offering fifth moves</source>
        <translation>{name}正在打点</translation>
    </message>
    <message>
        <source>{name} is setting the opening</source>
        <translation>{name}正在摆开局</translation>
    </message>
    <message>
        <source>{name} lost a game by a crash or an illegal move. The AIs’ log has more.</source>
        <translation>{name} 有一局因出错或不合法的着法判负，详见 AI 日志。</translation>
    </message>
    <message>
        <source>{name} lost a game on time.</source>
        <translation>{name} 有一局超时判负。</translation>
    </message>
    <message>
        <source>{name} offers a draw</source>
        <translation>{name}求和</translation>
    </message>
    <message>
        <source>{name} passed</source>
        <translation>{name}停了一手</translation>
    </message>
    <message>
        <source>{name} plays {move}.</source>
        <translation>{name}走了 {move}。</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name}认输。</translation>
    </message>
    <message>
        <source>{name} stays {side}.</source>
        <translation>{name} 不交换，仍为{side}。</translation>
    </message>
    <message>
        <source>{name} swaps, and is now {side}.</source>
        <translation>{name} 交换，现为{side}。</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name}获胜</translation>
    </message>
    <message>
        <source>{name}: {phrase}</source>
        <translation>{name}：{phrase}</translation>
    </message>
    <message>
        <source>{name}’s progress</source>
        <translation>{name}的成长</translation>
    </message>
    <message>
        <source>{number} · {level}</source>
        <translation>{number} · {level}</translation>
    </message>
    <message>
        <source>{n} s</source>
        <translation>{n} 秒</translation>
    </message>
    <message>
        <source>{one} {other}</source>
        <translation>{one}{other}</translation>
    </message>
    <message>
        <source>{opening} (recommended)</source>
        <translation>{opening}（推荐）</translation>
    </message>
    <message>
        <source>{option} takes {wanted}, not “{text}”.</source>
        <translation>{option} 应为 {wanted}，不能是“{text}”。</translation>
    </message>
    <message>
        <source>{origin}: {error}</source>
        <translation>{origin}：{error}</translation>
    </message>
    <message>
        <source>{piece} on {point}</source>
        <translation>{point}{piece}</translation>
    </message>
    <message>
        <source>{place}: {cause}</source>
        <translation>{place}：{cause}</translation>
    </message>
    <message>
        <source>{point} is a forbidden point, so Black loses.</source>
        <translation>{point} 是禁手，黑方判负。</translation>
    </message>
    <message>
        <source>{point} is allowed: it only looks like a double three.</source>
        <translation>{point} 不是禁手：只是看起来像三三。</translation>
    </message>
    <message>
        <source>{point} is far from every other stone, and does nothing.</source>
        <translation>{point} 离所有棋子都太远，起不到作用。</translation>
    </message>
    <message>
        <source>{point} is forbidden to Black: {foul}.</source>
        <translation>{point} 是黑方的{foul}禁手。</translation>
    </message>
    <message>
        <source>{point} is forbidden: it makes six or more in a row.</source>
        <translation>{point} 是长连禁手：连成六子或更多。</translation>
    </message>
    <message>
        <source>{point} is forbidden: it makes two fours at once.</source>
        <translation>{point} 是四四禁手：同时形成两个四。</translation>
    </message>
    <message>
        <source>{point} is forbidden: it makes two open threes at once.</source>
        <translation>{point} 是三三禁手：同时形成两个活三。</translation>
    </message>
    <message>
        <source>{point} is not one of the offered moves.</source>
        <translation>{point} 不是打点。</translation>
    </message>
    <message>
        <source>{point} is occupied.</source>
        <translation>{point} 已经有子了。</translation>
    </message>
    <message>
        <source>{point} is off the board.</source>
        <translation>{point} 在棋盘之外。</translation>
    </message>
    <message>
        <source>{point} mirrors {twin}, which is already on offer.</source>
        <translation>{point} 与已有的打点 {twin} 对称。</translation>
    </message>
    <message>
        <source>{point} would leave the board.</source>
        <translation>{point} 会移出棋盘。</translation>
    </message>
    <message>
        <source>{reason} ({file}, line {line})</source>
        <translation>{reason}（{file} 第 {line} 行）</translation>
    </message>
    <message>
        <source>{right} right, {missed} missed.</source>
        <translation>答对 {right} 个，答错 {missed} 个。</translation>
    </message>
    <message>
        <source>{rule} · {size} × {size}</source>
        <translation>{rule} · {size} × {size}</translation>
    </message>
    <message>
        <source>{side} can make five at {point}.</source>
        <translation>{side}可以在 {point} 连五。</translation>
    </message>
    <message>
        <source>{side} can mate.</source>
        <translation>{side}有杀棋。</translation>
    </message>
    <message>
        <source>{side} can now make {method} at {point}.</source>
        <translation>{side}现在可以在 {point} 下出{method}。</translation>
    </message>
    <message>
        <source>{side} can win the {piece}.</source>
        <translation>{side}可以吃{piece}得子。</translation>
    </message>
    <message>
        <source>{side} could have kept the initiative, with a threat from {stones}.</source>
        <translation>{side}本可以利用 {stones} 继续进攻，保持先手。</translation>
    </message>
    <message>
        <source>{side} could have made five from the four {row}.</source>
        <translation>{side}的四 {row} 本可以直接连五。</translation>
    </message>
    <message>
        <source>{side} could have won at once, with the {piece}.</source>
        <translation>{side}本可以用{piece}一步取胜。</translation>
    </message>
    <message>
        <source>{side} could have won the {piece} with a fork.</source>
        <translation>{side}本可以捉双，吃掉{piece}。</translation>
    </message>
    <message>
        <source>{side} could have won the {piece}, starting with the {other}.</source>
        <translation>{side}本可以先走{other}，吃掉{piece}。</translation>
    </message>
    <message>
        <source>{side} could have won with {method}.</source>
        <translation>{side}本可以用{method}取胜。</translation>
    </message>
    <message>
        <source>{side} had a forced win in {count} moves, starting with the {piece}.</source>
        <translation>{side}本有 {count} 步杀，第一步走{piece}。</translation>
    </message>
    <message>
        <source>{side} had a forced win in {count} moves.</source>
        <translation>{side}本有 {count} 步必胜的下法。</translation>
    </message>
    <message>
        <source>{side} has a four, and threatens five at {point}.</source>
        <translation>{side}冲四，下一手要在 {point} 连五。</translation>
    </message>
    <message>
        <source>{side} has an open four.</source>
        <translation>{side}有活四。</translation>
    </message>
    <message>
        <source>{side} has an open three.</source>
        <translation>{side}有活三。</translation>
    </message>
    <message>
        <source>{side} has no such win.</source>
        <translation>{side}没有这样的胜法。</translation>
    </message>
    <message>
        <source>{side} keeps chasing the {piece}.</source>
        <translation>{side}长捉{piece}。</translation>
    </message>
    <message>
        <source>{side} keeps checking the {piece}.</source>
        <translation>{side}长将，步步攻击{piece}。</translation>
    </message>
    <message>
        <source>{side} makes five at once.</source>
        <translation>{side}下一手就连五。</translation>
    </message>
    <message>
        <source>{side} mates at once.</source>
        <translation>{side}一步杀。</translation>
    </message>
    <message>
        <source>{side} mates in {count} moves, with check on every move.</source>
        <translation>{side}连将，{count} 步杀。</translation>
    </message>
    <message>
        <source>{side} mates in {count} moves.</source>
        <translation>{side}有 {count} 步杀棋。</translation>
    </message>
    <message>
        <source>{side} moves next.</source>
        <translation>下一手轮到{side}。</translation>
    </message>
    <message>
        <source>{side} must play something else.</source>
        <translation>{side}必须变着。</translation>
    </message>
    <message>
        <source>{side} now mates in {count} moves, starting with {move}.</source>
        <translation>{side}从{move}开始，有 {count} 步杀。</translation>
    </message>
    <message>
        <source>{side} now wins by force in {count} moves, starting at {point}.</source>
        <translation>{side}从 {point} 入手，{count} 步必胜。</translation>
    </message>
    <message>
        <source>{side} now wins with {method}, starting at {point}.</source>
        <translation>{side}从 {point} 入手，可以用{method}取胜。</translation>
    </message>
    <message>
        <source>{side} starts</source>
        <translation>{side}先行</translation>
    </message>
    <message>
        <source>{side} takes the initiative with a four at {point}.</source>
        <translation>{side}在 {point} 冲四，抢到先手。</translation>
    </message>
    <message>
        <source>{side} takes the initiative with an open three at {point}.</source>
        <translation>{side}在 {point} 活三，抢到先手。</translation>
    </message>
    <message>
        <source>{side} threatens mate.</source>
        <translation>{side}叫杀。</translation>
    </message>
    <message>
        <source>{side} threatens to win the {piece}.</source>
        <translation>{side}正在捉{piece}。</translation>
    </message>
    <message>
        <source>{side} to move</source>
        <translation>轮到{side}</translation>
    </message>
    <message>
        <source>{side} to play and defend</source>
        <translation>{side}先行，请守住</translation>
    </message>
    <message>
        <source>{side} to play and draw</source>
        <translation>{side}先行，求和</translation>
    </message>
    <message>
        <source>{side} to play and win</source>
        <translation>{side}先行，求胜</translation>
    </message>
    <message>
        <source>{side} wins at once.</source>
        <translation>{side}一步取胜。</translation>
    </message>
    <message>
        <source>{side} wins by force in {count} moves.</source>
        <translation>{side} {count} 步必胜。</translation>
    </message>
    <message>
        <source>{side} wins in {count} moves, with {method}.</source>
        <translation>{side}用{method}，{count} 步取胜。</translation>
    </message>
    <message>
        <source>{side} wins in {moves}</source>
        <translation>{side}先行，{moves} 步胜</translation>
    </message>
    <message>
        <source>{side} wins material</source>
        <translation>{side}先行，得子</translation>
    </message>
    <message>
        <source>{side} won</source>
        <translation>{side}胜</translation>
    </message>
    <message>
        <source>{side} {share}%</source>
        <translation>{side} {share}%</translation>
    </message>
    <message>
        <source>{side} · {result}</source>
        <translation>{side} · {result}</translation>
    </message>
    <message>
        <source>{side}: {name}</source>
        <translation>{side}：{name}</translation>
    </message>
    <message>
        <source>{solved} of {total} solved</source>
        <translation>已解出 {solved} 题，共 {total} 题</translation>
    </message>
    <message>
        <source>{status} · {time}</source>
        <translation>{status} · {time}</translation>
    </message>
    <message>
        <source>{text} is not on the board, and was left out.</source>
        <translation>{text} 不在棋盘上，已略去。</translation>
    </message>
    <message>
        <source>{verdict} · try {best}</source>
        <translation>{verdict} · 应走 {best}</translation>
    </message>
    <message>
        <source>{win} Only {count} of its lines are listed.</source>
        <translation>{win}只列出了其中 {count} 路变化。</translation>
    </message>
    <message>
        <source>{won} won · {lost} lost · {drawn} drawn</source>
        <translation>{won} 胜 · {lost} 负 · {drawn} 和</translation>
    </message>
    <message>
        <source>“move” must end with a move by the learner.</source>
        <translation>move 的最后一着必须是学生走的。</translation>
    </message>
    <message>
        <source>“{name}” cannot be saved in its own format.</source>
        <translation>“{name}”无法按原格式保存。</translation>
    </message>
    <message>
        <source>“{name}” could not be added</source>
        <translation>无法添加“{name}”</translation>
    </message>
    <message>
        <source>“{name}” could not be opened</source>
        <translation>无法打开“{name}”</translation>
    </message>
    <message>
        <source>“{name}” could not be played</source>
        <translation>无法播放“{name}”</translation>
    </message>
    <message>
        <source>“{name}” could not be restored</source>
        <translation>无法恢复“{name}”</translation>
    </message>
    <message>
        <source>“{name}” could not be saved</source>
        <translation>无法保存“{name}”</translation>
    </message>
    <message>
        <source>“{name}” exists already.</source>
        <translation>“{name}”已经存在。</translation>
    </message>
    <message>
        <source>“{name}” has changed since you opened it.</source>
        <translation>“{name}”在你打开之后被改动过。</translation>
    </message>
    <message>
        <source>“{name}” was merged</source>
        <translation>已合并“{name}”</translation>
    </message>
    <message>
        <source>“{name}” was not merged</source>
        <translation>未能合并“{name}”</translation>
    </message>
    <message>
        <source>“{name}” was opened with warnings.</source>
        <translation>打开“{name}”时发现棋谱有误。</translation>
    </message>
    <message>
        <source>“{name}” was restored.</source>
        <translation>已恢复“{name}”。</translation>
    </message>
    <message>
        <source>“{text}” could be {one} or {other}.</source>
        <translation>“{text}”可能是 {one}，也可能是 {other}。</translation>
    </message>
    <message>
        <source>“{text}” has no place in a FEN.</source>
        <translation>FEN 中不应出现“{text}”。</translation>
    </message>
    <message>
        <source>“{text}” is neither a point nor a move, such as e2 or h2e2.</source>
        <translation>“{text}”既不是点也不是着法，应写成 e2 或 h2e2 这样。</translation>
    </message>
    <message>
        <source>“{text}” is not a move. Moves look like C2=5, h2e2 or 炮二平五.</source>
        <translation>“{text}”不是着法。着法形如 炮二平五、C2=5 或 h2e2。</translation>
    </message>
    <message>
        <source>“{text}” is not a move. Moves look like h2e2.</source>
        <translation>“{text}”不是着法。着法形如 h2e2。</translation>
    </message>
    <message>
        <source>“{text}” is not a piece on a point, such as Ra0.</source>
        <translation>“{text}”不是“棋子加位置”的写法，应写成 Ra0 这样。</translation>
    </message>
    <message>
        <source>“{text}” is not a point on the board.</source>
        <translation>“{text}”不是棋盘上的点。</translation>
    </message>
    <message>
        <source>“{text}” is not a point. Points look like H8.</source>
        <translation>“{text}”不是坐标，坐标的写法如 H8。</translation>
    </message>
    <message>
        <source>“{text}” is not one of {choices}.</source>
        <translation>“{text}”不在可选的值里：{choices}。</translation>
    </message>
    <message>
        <source>“{text}” is shortened to “{kept}”.</source>
        <translation>“{text}”将缩短为“{kept}”。</translation>
    </message>
    <message>
        <source>“{text}” looks like moves, but could not be read as part of the game.</source>
        <translation>“{text}”像是着法，但未能读入这局棋。</translation>
    </message>
    <message>
        <source>“{text}” looks like moves, but was skipped.</source>
        <translation>“{text}”像是着法，但已被跳过。</translation>
    </message>
    <message>
        <source>中文 / EN</source>
        <translation>中文 / EN</translation>
    </message>
</context>
</TS>
