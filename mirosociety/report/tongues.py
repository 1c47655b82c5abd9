"""The words by which code tells a name or a figure from plain prose, in each language it can check."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tongue:
    name: str
    advice: str  # for the model: how to keep within these lists
    day: str  # a pattern for what comes before the number of a day
    until: str  # and for what joins two such numbers
    numbers: dict[str, int]  # 0 for a word such as "dozens", which has no one value
    openers: frozenset[str] = frozenset()  # words that may begin a sentence; none is a name
    idioms: tuple[str, ...] = ()  # phrases in which a number word is no figure
    characters: frozenset[str] = frozenset()  # in a script without capitals: those that are no name
    compounds: frozenset[str] = frozenset()  # and words with other characters


def _numbers(counting: str, tens: str, others: str) -> dict[str, int]:
    """`counting` runs from 2 and `tens` from 20. `others` have no value unless after an "="."""
    numbers = {word: n for n, word in enumerate(counting.split(), 2)}
    numbers |= {word: 10 * n for n, word in enumerate(tens.split(), 2)}
    return numbers | {w: int(n or 0) for w, _, n in (o.partition("=") for o in others.split())}


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ENGLISH = Tongue(
    "English",
    "Begin each sentence with a person or a small word such as The, On, By or When.",
    r"\bdays? ",
    "to|and|through|until",
    _numbers(
        "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
        " sixteen seventeen eighteen nineteen",
        "twenty thirty forty fifty sixty seventy eighty ninety hundred",
        "one=1 twice=2 thrice=3 dozen=12 thousand=1000 zero million billion dozens scores tens"
        " hundreds thousands millions half halved halving double doubled doubling triple tripled"
        " quadrupled twofold threefold tenfold third thirds quarter quarters fourth fifth fifths"
        " sixth seventh eighth ninth tenth tenths eleventh twelfth twentieth thirtieth hundredth"
        " percent",
    ),
    _words(
        "a about accusations across after afterwards again against all almost along already"
        " although amid among an and another anger apart around as at barely because before behind"
        " beneath between both but by conflict day days debt debts despite discontent dissent"
        " disputes during each early elsewhere even eventually every everyone factions fear few"
        " fights finally food for freedom from gifts gossip groups having he her here his how"
        " however hunger if in inequality instead into it its just last late later law laws life"
        " kindness little luck many meanwhile money more most much near nearly neighbours neighbors neither"
        " never new next no nobody none nor not nothing now of on once only opinion opposition"
        " order others out outside over overall people polarisation polarization politics power"
        " prices prosperity protest protests punishment punishments quarrels repeal resentment"
        " rule rules several she since so some someone soon stability still such support taxes"
        " tempers tension tensions that the theft thefts their then there these they this those"
        " though threats through throughout to together toward towards trade trust under unrest"
        " until violence voters votes wealth what when where whether which while who why with"
        " within without work yet"
    ),
    ("no one", "one another", "one of", "one by one", "the one", "one after", "one who"),
)

SPANISH = Tongue(
    "Spanish",
    "Begin each sentence with a person or a small word such as El, La, En or Cuando.",
    r"\bdías? ",
    "al?|y el|y|hasta el",
    _numbers(
        "dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis"
        " diecisiete dieciocho diecinueve veinte veintiuno veintidós veintitrés veinticuatro"
        " veinticinco veintiséis veintisiete veintiocho veintinueve",
        "veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa cien",
        "mil=1000 docena=12 cero veintiún veintiuna ciento cientos doscientos doscientas"
        " trescientos trescientas cuatrocientos cuatrocientas quinientos quinientas seiscientos"
        " seiscientas setecientos setecientas ochocientos ochocientas novecientos novecientas"
        " miles millón millones docenas decenas centenares mitad doble triple duplicó triplicó"
        " tercio tercios",
    ),
    _words(
        "a al algunos ante antes aquel aquella así aun aunque cada casi como con contra cuando de"
        " del desde después durante día días el ella ellos en entonces entre esa ese eso esta este"
        " esto hacia hasta hubo incluso la las lo los luego mientras muchos más nada nadie ni no"
        " otra otro otros para pero pese poco por pronto se sin sobre solo su sus también todo"
        " todos tras un una varios y ya"
    ),
)

FRENCH = Tongue(
    "French",
    "Begin each sentence with a person or a small word such as Le, La, Au or Quand.",
    r"\bjours? ",
    "à|au|et",
    _numbers(
        "deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize",
        "vingt trente quarante cinquante soixante septante huitante nonante cent",
        "mille=1000 zéro vingts cents dizaine dizaines douzaine douzaines vingtaine centaine"
        " centaines milliers million millions moitié double doublé triple triplé tiers quart",
    ),
    _words(
        "alors après au aucun aucune aussi aux avant avec bien c ce cela ces cet cette chaque"
        " comme contre d dans de depuis des du durant dès elle elles en enfin ensuite entre et il"
        " ils jour jours l la le les leur leurs lorsque mais malgré même on par pendant personne"
        " peu plus plusieurs pour pourtant puis quand rien sa sans ses seul si son sous sur tous"
        " tout un une vers à"
    ),
)

CHINESE = Tongue(
    "Chinese",
    "Use simplified characters and plain, everyday words. Write a day as 第12天.",
    "第 ?",
    "天?[至到和与]",
    {character: value for value, character in enumerate("零一二三四五六七八九十")}
    | {"两": 2, "俩": 2, "百": 100, "千": 1000}
    | dict.fromkeys("万亿半倍廿卅壹贰叁肆伍陆柒捌玖拾佰仟", 0),
    idioms=tuple(
        "一起 一直 一度 一再 一些 一切 一样 一致 一旦 一边 一面 一同 一路 一时 一向 一场 一个 一项 一条"
        " 一位 一种 一番 一夜 一句 一段 一天 一名 同一 唯一 之一 统一 另一 这一 第一 进一步 十分".split()
    ),
    # No common family name is here, nor a character that mostly serves in given or foreign names.
    characters=frozenset(
        "的了是在和与及或而但却也都又再还就才只仅已曾将会能可要想让使被把给对向从到至于为因由以所"
        "之其这那此该每各某些个们他她它我你谁什么怎哪不没无未非别很更最太较越过着得地上下中内外前"
        "后里间旁边面头来去起出入进回开关始终初末早晚午夜昨今日天月年时候期次第当随即便仍依然虽尽"
        "如果若则并且同共互相自己人民众居邻镇城村街市场店家户群体派组织团伙员者位名项条件种类点样"
        "事情物品币款税债账价财富穷贫粮食饭饿饥货工作劳动产收获买卖交易借偿付缴纳捐赠送分配发放库"
        "存储公私有拥持守遵违犯破坏规法律令制度提议案投票表决通否废除撤销取消支反赞抗拒绝服执行处"
        "罚惩禁监押捕抓查现偷盗窃抢夺骗谎言威胁恐吓打斗架伤害冲突争吵纠纷怨恨仇怒惧怕担忧心意见态"
        "立信疑猜稳定繁衰落升降涨跌增减加少多大低长短快慢渐逐步续继保变化改转折裂解散退离参创办领"
        "导带召集聚合结束止停恢复修补帮助照顾救原谅说话讲告诉称宣布指控责问答听闻传播流息秘密悄隐"
        "藏瞒露揭真假实诚坦承认知道觉感受记忘看望观察注视求需希盼试图选择接失败胜负赢输成功好差难"
        "容重轻严紧松乱静弱新旧远近深浅满缺足够全整部几数总均约左右超达剩余额量率比例水顶峰底势趋"
        "局况状形影响效缘故理根本基础主首先尾途经历遇遭灾洪旱病死亡遗留走跑站坐住活生命身手口声气"
        "脸眼皮肤门屋桥河港船鱼酒灯火器枪刀警巡官举权力利益损代等待算竟偏倒甚乃尤特殊普遍确显似乎"
        "像仿佛概许必须应值惊讶奇怪料预引激掀爆蔓延扩缩推挑战逃避躲拖欠丢扣掉拿换用做干搞造设置属"
        "占针脚阵营界线极端歧异剧缓频屡番轮断彼独单孤矛盾摩擦隔阂嘲笑羞耻辱骂批评论谈判讨劝号呼吁"
        "喊示游旅客陌亲戚友朋伴侣敌套份笔枚块元季诞酬勤奋努懒辛苦艰献奖励背叛忠护维弃驳搁微勉窄险"
        "压既另俱皆挡阻拦限迫逼勒索敲诈罪错误证据调访审刑牢狱锁释虑念思考悔醒悟坚固软硬冷热暖痛乐"
        "喜欢厌烦累倦闹浪潮波摇荡震撕毁崩溃瓦塌垮滑攀爬弹徘徊滞僵尝寻找写读贴纸字句词篇幕台象质性"
        "格式层级积耗省攒赚亏漏洞痕迹拳揍扔抱哭叫吃喝睡递寄填挖堵剥削垄囤摊售购赔赖催哄讼抑沮丧焦"
        "慌切"
    ),
    compounds=_words(
        "信任 任何 任务 责任 任由 如何 为何 何时 方式 方面 双方 对方 地方 方向 一方 各方 高点 高峰 最高 升高 提高 "
        "高涨 走高 高达 高于 安全 不安 安定 安静 安稳 明显 表明 说明 证明 声明 明确 明白 透明 平静 和平 平均 "
        "公平 平等 平息 平稳 水平 持平 小镇 小组 小偷 小幅 缩小 很小 最小 大小 老人 养老 建立 创建 组建 建议 "
        "建造 建成 修建 紧张 主张 扩张 张贴 陆续 常常 经常 日常 非常 异常 正常 低谷 谷底 金钱 有钱 钱财 的钱 "
        "交钱 借钱 还钱 钱款 罚金 资金 金额 金币 道路 一路 尽管 管理 不管 主席 商人 商量 商议 连续 接连 连连 "
        "景象 场景 花费 浪费 房屋 面包 包括 繁荣 强烈 加强 强制 强迫 勉强 增强 坦白 周围 余波 石头 许多 允许 "
        "也许 或许 过程 程度 章程 罗列 黄昏 森林 马上 武器 武力 夏天 夏季 春天 春季 秋天 秋季 冬天 冬季 正式 "
        "真正 正在 正是 公正 正好 清楚 清晨 还清 付清 日子 孩子 分子 样子 利益 意志 标志 风波 风气 风暴 风险 "
        "雨水 暴雨 大雨 夜雨 太平 暴力 秩序 紧密 彻底 社会 社区 政治 经济 资源 物资 获胜 丰收 关系 联系 联盟 联合 同盟"
    ),
)

TONGUES = {"en": ENGLISH, "es": SPANISH, "fr": FRENCH, "zh": CHINESE}
