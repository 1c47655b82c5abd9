"""Clauses in Simplified Chinese: their sentences, and the words of their forms."""

from typing import assert_never

from mirosociety.world import clauses as c


def _pairs(text: str) -> dict[str, str]:
    """From "english 中文, english 中文"."""
    return {en.strip(): zh for pair in text.split(",") for en, zh in [pair.rsplit(" ", 1)]}


WHO = _pairs(
    "everyone 所有人, rich 最富的五分之一, poor 最穷的五分之一, young 不满30岁的人, old 年满60岁的人,"
    "deciders 立法者, commoners 无权立法的人, members 团体成员, armed 持械者, offenders 近30天受过罚的人,"
    "farmers 种粮的人, makers 做工的人, merchants 挣钱的人, scholars 做学问的人"
)
WHEN = {"always": ""} | _pairs(
    "morning 在上午, afternoon 在下午, evening 在晚上, winter 在冬季, hungry 在挨饿时, fed 在不挨饿时,"
    "in_company 在有旁人时, outside 在外出时, at_public 在公共场所, at_commerce 在交易场所,"
    "at_governance 在议事场所, at_residential 在家中, at_social 在聚会场所"
)
DEEDS = _pairs(
    "speak 公开发言, whisper 私语, message 传信, note 张贴字条, gossip 传闲话, work 劳动, trade 交易,"
    "give 赠予, lend 放贷, build 建造, take 偷窃, threaten 威胁或动武, accuse 指控, join 组建或加入团体,"
    "leave 退出团体, propose 提议立法, vote 投票, protest 抗议, move 偏离日常行程, observe 监视他人, rest 休息,"
    "post 在网上发帖, bet 在预测市场下注"
)
WORDS = WHO | _pairs(
    "all 全部, food 粮食, goods 货物, money 钱, commons 公仓, family 家人, nobody 无人, always 任何时候,"
    "morning 上午, afternoon 下午, evening 晚上, winter 冬季, must 必须, must not 不得, nature 天性,"
    "law 法律, custom 习俗, fine 罚款, confinement 关押, standing 削减声望, exile 放逐, public 公共,"
    "commerce 交易, governance 议事, social 聚会, income 收入, wealth 财富, head 人头, new 新发行,"
    "equal 均等, need 需要, output 产出, influence 影响力, lottery 抽签, kept 留存, council 议事会,"
    "ruler 一位统治者, richest 最富有, oldest 最年长, youngest 最年轻, learned 最有学问, productive 最高产,"
    "age 年龄, knowledge 学识, total 全面, private 家中除外, none 无, feelings 情绪, thoughts 想法,"
    "whispers 私语, holdings 财物, votes 投票, one 一位听者, place 在场的人, town 全镇, yield 收成,"
    "sales 销售额, cap 上限, floor 下限, time 时间, engagement 互动量, stance 立场, required 必须署名, hidden 隐去"
)
TITLES = _pairs(
    "Conduct 行为, Truth 诚实, Curfew 宵禁, Closed 禁入, Tax 税, Cap 上限, Pool 充公, Dividend 发放,"
    "Allocation 分配, Inheritance 继承, Debt 债务, Government 政体, Rank 地位, Watch 监控, Expose 公开,"
    "Anonymity 匿名, Reach 传播, Forgetting 遗忘, Arms 武器, Plenty 丰歉, Who 对象, Force 约束力,"
    "Sanction 处罚, Penalty 罚额, Duty 义务, Action 行为, When 时机, Place 场所, Base 税基, Rate 税率,"
    "Resource 资源, To 归属, Limit 限额, Amount 数量, Source 来源, By 依据, Interest 利率, Jubilee 免债周期,"
    "Deciders 立法者, Seats 席位, Quorum 法定人数, Majority 多数, Level 范围, What 内容, Speech 发言传到,"
    "Days 天数, Of 项目, Percent 百分比, Price 价格, Bound 界限, Ranking 排序, Bylines 署名, Names 姓名"
)
HELP = {
    c.Conduct: "禁止某种行为，或要求每天做一次。",
    c.Truth: "禁止说谎，即声称自己不相信的事。",
    c.Curfew: "某个时段必须待在家中。",
    c.Closed: "某类场所不得进入。",
    c.Tax: "每日征收：收入、财富或销售额的百分比，或按人头征收定额。",
    c.Cap: "持有不得超过限额，余下的归公仓。",
    c.Pool: "没有私产：某种资源每天全部归入公仓。",
    c.Dividend: "每日发放，新发行或取自公仓。",
    c.Allocation: "公仓每天早上如何分配（默认均分）。",
    c.Inheritance: "遗产和被放逐者的财物归谁（默认归家人）。",
    c.Debt: "借贷的利率，以及每隔多少天免除全部债务（0 为从不）。",
    c.Government: "谁来表决法律。席位每15天重选；法定人数和多数均为百分比。",
    c.Rank: "除公共生活之外，影响力取决于什么。",
    c.Watch: "官方监控：看得到哪些违规。",
    c.Expose: "让某种私事对身边的人一目了然。",
    c.Anonymity: "隔天就没人认得出谁是谁，名声无从形成。",
    c.Reach: "公开发言能传多远：一位听者、一处场所或全镇。",
    c.Forgetting: "超过一定天数的事都会被忘掉。",
    c.Arms: "谁携带武器；其余的人一律缴械。",
    c.Plenty: "匮乏或丰足：劳动所得或个人所需，为平常的百分之几。",
    c.Price: "价格的上限或下限：每份的限额；限额为 0 时，按平常价格的百分比。",
    c.Ranking: "信息流的顺序：最新的、最受欢迎的或立场相近的排在前面。",
    c.Bylines: "网上的帖子：必须署名，或一律隐去姓名。",
}
LABELS = (
    WORDS
    | DEEDS
    | TITLES
    | {c.WHO[who]: WHO[who] for who in c.WHO}
    | {c.WHEN[when]: WHEN[when] for when in c.WHEN if WHEN[when]}
    | {c.DEEDS[deed]: DEEDS[deed] for deed in c.DEEDS}
    | {" ".join((kind.__doc__ or "").replace("`", "").split()): zh for kind, zh in HELP.items()}
)


def _stuff(resource: str) -> str:
    return "粮食、货物和钱" if resource == "all" else WORDS[resource]


def _wares(resource: str) -> str:
    return WORDS[resource] if resource in ("food", "goods") else "粮食和货物"


def _norm(clause: c.Conduct | c.Truth | c.Curfew | c.Closed | c.Tax | c.Cap | c.Pool) -> str:
    must, when = True, WHEN[getattr(clause, "when", "always")]
    match clause:
        case c.Conduct():
            must = clause.duty == "must"
            what = "每天" * must + when + DEEDS[clause.action]
        case c.Truth():
            must, what = False, "声称自己不相信的事"
        case c.Curfew():
            must, what = False, f"{when}离家"
        case c.Closed():
            must, what = False, f"{when}进入{WORDS[clause.place]}场所"
        case c.Tax():
            levy = {
                "income": f"所得{_stuff(clause.resource)}的{clause.rate}%",
                "wealth": f"所持{_stuff(clause.resource)}的{clause.rate}%",
                "head": f"{clause.rate}份{_stuff(clause.resource.replace('all', 'money'))}",
                "sales": f"所售{_wares(clause.resource)}价款的{clause.rate}%",
            }[clause.base]
            what = "每天" * (clause.base != "sales") + f"把{levy}交给{WORDS[clause.to]}"
        case c.Cap():
            what = f"每天把超过{clause.limit}的{_stuff(clause.resource)}交给公仓"
        case c.Pool():
            what = f"每天把全部{_stuff(clause.resource)}交入公仓"
    verb = {"nature": ("无法", "必然会"), "law": ("不得", "必须"), "custom": ("不应", "应当")}
    sanction = {
        "fine": f"罚款{clause.penalty}",
        "confinement": f"关押{max(1, clause.penalty)}天",
        "standing": f"失去{clause.penalty}点影响力",
        "exile": "放逐",
    }[clause.sanction]
    after = {"nature": "", "law": f"一经发现：{sanction}。", "custom": "违者会被目击者看轻。"}
    return f"{WHO[clause.who]}{verb[clause.force][must]}{what}。{after[clause.force]}"


def describe(clause: c.AnyClause) -> str:
    match clause:
        case c.Conduct() | c.Truth() | c.Curfew() | c.Closed() | c.Tax() | c.Cap() | c.Pool():
            return _norm(clause)
        case c.Dividend():
            source = "从公仓" * (clause.source == "commons")
            return (
                f"每天{source}向{WHO[clause.who]}发放{clause.amount}份{_stuff(clause.resource)}。"
            )
        case c.Allocation():
            how = {"equal": "平均分配", "kept": "只存不分"}
            return f"公仓{how.get(clause.by, f'按{WORDS[clause.by]}分配')}。"
        case c.Inheritance():
            return "遗产不归任何人。" if clause.to == "nobody" else f"遗产归{WORDS[clause.to]}。"
        case c.Debt():
            jubilee = f"，每{clause.jubilee}天免除全部债务" * bool(clause.jubilee)
            return f"借贷利率为{clause.interest}%{jubilee}。"
        case c.Government():
            return _government(clause)
        case c.Rank():
            return (
                "人人影响力相同。" if clause.by == "equal" else f"影响力取决于{WORDS[clause.by]}。"
            )
        case c.Watch():
            return {
                "total": "任何地方的违规都会被看到。",
                "public": "家门之外的违规都会被看到。",
                "private": "当局看不到家中的任何事。",
                "none": "没有当局监控；只有目击者能举报违规。",
            }[clause.level]
        case c.Expose():
            return f"每个人的{WORDS[clause.what]}，身边的人都一目了然。"
        case c.Anonymity():
            return "人人无名：信任和怨恨都不过夜，传言也落不到谁头上。"
        case c.Reach():
            return f"公开发言能传到{WORDS[clause.speech]}。"
        case c.Forgetting():
            return f"往事、传言、怨恨和交情在{clause.days}天后都会被忘掉。"
        case c.Arms():
            return "没有人持有武器。" if clause.who == "nobody" else f"{WHO[clause.who]}携带武器。"
        case c.Plenty():
            whose = "劳动产出" if clause.of == "yield" else "人们需要"
            return f"{whose}的{_stuff(clause.resource)}是平常的{clause.percent}%。"
        case c.Price():
            limit = f"每份{clause.limit}" if clause.limit else f"平常价格的{clause.percent}%"
            side = "高于" if clause.bound == "cap" else "低于"
            return f"{_wares(clause.resource)}的售价不能{side}{limit}。"
        case c.Ranking():
            return {
                "time": "信息流只显示所关注的账号，最新的在前。",
                "engagement": "信息流先显示互动最多的内容。",
                "stance": "信息流先显示读者本来就赞同的内容。",
            }[clause.by]
        case c.Bylines():
            return "网上的帖子一律匿名。" if clause.names == "hidden" else "网上的帖子一律署名。"
    assert_never(clause)


def _government(clause: c.Government) -> str:
    if clause.deciders == "nobody":
        return "没有人能制定或废除法律。"
    if clause.deciders == "ruler":
        return "法律由一位统治者决定，即开始时最有影响力的居民。"
    seats = max(1, clause.seats)
    who = {
        "everyone": "所有人",
        "council": f"最有影响力的{seats}人组成的议事会",
        "lottery": f"抽签选出的{seats}人",
    }.get(clause.deciders, f"{WORDS[clause.deciders]}的{seats}人")
    need = "全体" if clause.majority == 100 else f"超过{clause.majority}%"
    return f"法律由{who}决定：须有{clause.quorum}%投票，且{need}同意。"
