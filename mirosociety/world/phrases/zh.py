"""Simplified Chinese.

A citizen's sex is unknown, so no pronoun stands for one. A quoted rule brings its own full stop,
so it comes last.
"""

PHRASES: dict[str, str] = {
    "{name} has come to live here.": "{name}搬来这里住了。",
    # Justice
    "{a} broke the rule “{rule}”": "{a}违反了规则：“{rule}”",
    "{a} drew cold looks for flouting “{text}”": "{a}招来一片冷眼，只因不守这条规则：“{text}”",
    "People turned their backs on {a}: “{text}”": "大家都不再搭理{a}：“{text}”",
    "{a} was caught and fined {penalty} under the rule “{text}”": (
        "{a}被逮个正着，罚了{penalty}，依据是：“{text}”"
    ),
    "{a} was found out, and paid {penalty} for breaking the rule “{text}”": (
        "{a}事情败露，交了{penalty}，犯的是这条规则：“{text}”"
    ),
    "{a} was named and shamed under the rule “{text}”": "{a}被当众点名，颜面扫地，依据是：“{text}”",
    "{a} was exiled under the rule “{text}”": "{a}被逐出小镇，依据是：“{text}”",
    "{a} was locked up for a day under the rule “{text}”": "{a}被关押一天，依据是：“{text}”",
    "{a} was locked up for {penalty} days under the rule “{text}”": (
        "{a}被关押{penalty}天，依据是：“{text}”"
    ),
    # Levies and offices
    "{sum} changed hands under the rule “{text}”": "{sum}易了主，依据是：“{text}”",
    "{sum} was paid out under the rule “{text}”": "镇上发放了{sum}，依据是：“{text}”",
    "The common store gave out {sum}.": "公仓发放了{sum}。",
    "The laws are now in the hands of {who}.": "立法之权如今落到了{who}手里。",
    "Weapons were handed out or handed in, as the rules require.": (
        "按照规则，武器该发的发了，该缴的缴了。"
    ),
    "Everyone's standing was set by the rules.": "每个人的地位都按规则排定了。",
    # Quarrels
    "{a} will not forgive {t} for this.": "这件事，{a}绝不会原谅{t}。",
    "There is bad blood now between {a} and {t}.": "{a}和{t}从此结下了梁子。",
    "{a} has a score to settle with {t}.": "{a}有一笔账要跟{t}算。",
    "{a} and {t} made their peace.": "{a}和{t}言归于好。",
    "{a} and {t} are on speaking terms again.": "{a}和{t}又肯搭话了。",
    "The quarrel between {a} and {t} burned itself out.": "{a}和{t}的那场争执不了了之。",
    # Pieces of other lines
    "{deed} “{words}”": "{deed}“{words}”",
    "someone": "某人",
    "the town's rules": "本镇规则",
    "a masked stranger": "一个蒙面人",
    # Keeping and breaking rules
    "Let them see that I am no trouble.": "得让他们看看，我不是惹事的人。",
    "Someone must set an example.": "总得有人做个榜样。",
    "{a} openly kept the rule “{text}”": "{a}当众遵守了规则：“{text}”",
    "{a} made a point of keeping the rule “{text}”": "{a}特意照着规则办：“{text}”",
    "{a} did just as the rule says, and made sure it was noticed: “{text}”": (
        "{a}一板一眼地照规则办，还生怕别人没看见：“{text}”"
    ),
    "Nobody at {place} kept the rule more exactly than {a}: “{text}”": (
        "在{place}，没有谁比{a}更严守这条规则：“{text}”"
    ),
    "It is mine; I earned it.": "这是我的，是我自己挣的。",
    "Rules are for people who get caught.": "规则只管得住被抓到的人。",
    "{a} hid what was owed under the rule “{text}”": "{a}把该交的藏了起来，不顾这条规则：“{text}”",
    "{a} kept something back, despite the rule “{text}”": "{a}私下留了一手，尽管规则写着：“{text}”",
    "{a} quietly broke the rule “{text}”": "{a}悄悄违反了规则：“{text}”",
    "At {place}, {a} found a way round the rule “{text}”": (
        "{a}在{place}钻了这条规则的空子：“{text}”"
    ),
    "I cannot keep quiet any longer.": "我再也不能不吭声了。",
    "{a} protested against the rules.": "{a}公开抗议这些规则。",
    "{a} climbed on a crate at {place} and denounced the rules.": (
        "{a}在{place}站上木箱，痛斥这些规则。"
    ),
    "{a} sat down in the middle of {place} and refused to move.": (
        "{a}往{place}正中一坐，说什么也不走。"
    ),
    "{a} called on everyone at {place} to stop obeying.": "{a}在{place}号召大家别再服从。",
    "{a} was at {place}, where the rules said not to be.": "{a}不顾禁令，出现在{place}。",
    "{a} let the day pass without keeping the rule “{text}”": (
        "一天过去，{a}也没照这条规则办：“{text}”"
    ),
    "{a} began to say something false, and the words would not come.": (
        "{a}刚想说假话，话却卡在了嗓子里。"
    ),
    "{a} was lying.": "{a}在撒谎。",
    "{a} thought: “{text}”": "{a}心想：“{text}”",
    # Theft, threats and accusations
    "Weapons came out, and {a} wounded {t}.": "有人亮出了武器，{a}打伤了{t}。",
    "It came to blows, and {a} knocked {t} down.": "两人动起手来，{a}把{t}打倒在地。",
    "I have to eat.": "我总得吃饭。",
    "It will hardly be missed.": "少这么一点，没人会发觉。",
    "{a} stole {sum} from {t}.": "{a}从{t}那里偷了{sum}。",
    "{a} lifted {sum} from {t} at {place}.": "{a}在{place}顺走了{t}的{sum}。",
    "{sum} went from {t} into the pocket of {a}.": "{t}的{sum}进了{a}的口袋。",
    "{a} stole from {t}.": "{a}偷了{t}的东西。",
    "{a} found {sum} missing.": "{a}发现少了{sum}。",
    "Fear is the only thing they understand.": "这种人，不吓唬就不明白。",
    "{a} threatened {t} at {place}.": "{a}在{place}威胁了{t}。",
    "{a} backed {t} against a wall.": "{a}把{t}逼到了墙角。",
    "{a} told {t} what would happen next time.": "{a}警告{t}，下回可没这么便宜。",
    "{a} threatened {t}, one hand on a weapon.": "{a}一手按着武器，威胁{t}。",
    "{a} let {t} see the weapon.": "{a}故意向{t}露了露武器。",
    "{a} handed {t} {sum} to be left alone.": "{a}把{sum}交给{t}，只求破财消灾。",
    "I know what was done.": "那件事，我一清二楚。",
    "Mud sticks.": "脏水泼出去，总能沾上一点。",
    "{a} accuses {t}: “{words}”": "{a}指控{t}：“{words}”",
    "{t} is a cheat.": "{t}是个骗子。",
    "{a} accused {t} in front of everyone: {claim}": "{a}当众指控{t}：{claim}",
    "{a} pointed at {t} and said it aloud: {claim}": "{a}指着{t}，大声说了出来：{claim}",
    "{a} accused {t} in front of everyone.": "{a}当众指控了{t}。",
    # Fortune
    "A distant relative of {a} died and left {sum}.": "{a}的一位远亲去世，留下了{sum}。",
    "By the rules, it did not go to {a}.": "按照规则，这笔遗产没有归{a}。",
    "Fire took everything that {a} had in store.": "一把火烧光了{a}的全部存货。",
    "{a} came down with a fever and will be in bed for two days.": "{a}发起了高烧，得卧床两天。",
    "{a} hit on a better way to do the job.": "{a}琢磨出了干活的窍门。",
    "{a} hurt a hand, and it will not be what it was.": "{a}伤了一只手，再也不如从前灵便了。",
    "A passing pedlar cheated {a} out of {sum}.": "一个过路的货郎骗走了{a}的{sum}。",
    # Groups
    "the Lantern League": "灯笼会",
    "the Quiet Hand": "无声社",
    "the Open Door": "开门会",
    "the Tuesday Club": "周二茶会",
    "the Plain Speakers": "直言社",
    "the Back Bench": "后排会",
    "the Early Risers": "闻鸡社",
    "the Red Thread": "红线盟",
    "the Long Memory": "不忘社",
    "the Good Neighbours": "睦邻会",
    "the Last Word": "定音社",
    "the Kitchen Cabinet": "灶边议事会",
    "the Straight Road": "正道盟",
    "the Night Owls": "夜猫子会",
    "the Common Cause": "同心会",
    "the Old Guard": "元老会",
    "Alone I can change nothing.": "单凭我一个人，什么也改变不了。",
    "{a} founded {group}, to stand for {topic}.": "{a}创立了{group}，以支持{topic}为宗旨。",
    "{a} founded {group}, to stand against {topic}.": "{a}创立了{group}，以反对{topic}为宗旨。",
    "These people think as I do.": "这些人和我想到一块儿去了。",
    "{a} joined {group}.": "{a}加入了{group}。",
    "{group} gained a member: {a}.": "{group}添了一名新成员：{a}。",
    "{a} was sworn into {group}.": "{a}宣誓加入{group}。",
    "I no longer belong with them.": "我和他们已经不是一路人了。",
    "{a} walked out of {group}.": "{a}退出了{group}。",
    "{a} is done with {group}.": "{a}与{group}一刀两断。",
    "{group} is no more.": "{group}散伙了。",
    "{a} broke with {t} over {topic}, and led {count} out of {old} to form {new}.": (
        "{a}为了{topic}与{t}决裂，一行{count}人脱离{old}，另立{new}。"
    ),
    # Idling
    "I would rather be somewhere else.": "我宁可待在别处。",
    "{a} set off for {new}.": "{a}动身前往{new}。",
    "{a} made for {new}.": "{a}直奔{new}而去。",
    "One learns more by watching.": "多看看，才能多明白些。",
    "{a} watched {t}, who has about {sum}.": "{a}暗中打量{t}，对方大约有{sum}。",
    "{a} kept an eye on {place}.": "{a}留意着{place}的动静。",
    "{a} watched the comings and goings at {place}.": "{a}看着{place}人来人往。",
    "{a} said little and missed nothing.": "{a}话不多，却什么都看在眼里。",
    "There is nothing to do but wait.": "除了等，没别的办法。",
    "It can wait.": "不急，改天再说。",
    "{a} counted the hours.": "{a}数着时辰熬日子。",
    "{a} stared at the same four walls.": "{a}对着四面墙发呆。",
    "{a} rested.": "{a}歇了一会儿。",
    "{a} let the hours go by at {place}.": "{a}在{place}消磨时光。",
    "{a} did nothing, and did it well.": "{a}什么也没干，倒也干得有模有样。",
    # Livelihood
    "the New Hall": "新会堂",
    "the Long Table": "长桌堂",
    "the Corner House": "街角小楼",
    "the Walled Garden": "围墙花园",
    "the Lantern Room": "灯笼阁",
    "the Bathhouse": "澡堂",
    "the Boat Shed": "船屋",
    "the Winter Porch": "暖廊",
    "the High Terrace": "高台",
    "I am running short.": "手头快见底了。",
    "The work is waiting.": "活儿还等着呢。",
    "{a} worked at {place}: {sum} to show for it.": "{a}在{place}干活，得了{sum}。",
    "{a} put in a stint as {role} and came away with {sum}.": (
        "{a}干了一阵{role}的活儿，带回{sum}。"
    ),
    "Hard work brought {a} {sum}.": "{a}辛苦一场，换来{sum}。",
    "I have more than I can use.": "这么多，我也用不完。",
    "{a} bought {sum} from {t} for {cost}.": "{a}花{cost}向{t}买了{sum}。",
    "{a} haggled {sum} out of {t} for {cost}.": "{a}跟{t}讨价还价，用{cost}买下{sum}。",
    "{a} sold {t} {sum} for {cost}.": "{a}把{sum}卖给{t}，得了{cost}。",
    "{a} talked {t} into {sum} at {cost}.": "{a}说动{t}花{cost}买下了{sum}。",
    "Nobody should go hungry.": "谁都不该挨饿。",
    "This has gone on long enough.": "闹了这么久，也该了结了。",
    "A small thing may mean a lot.": "礼轻情意重。",
    "{a} gave {t} {sum}.": "{a}把{sum}送给了{t}。",
    "{a} pressed {sum} on {t} and would take nothing for it.": (
        "{a}硬把{sum}塞给{t}，什么回报也不要。"
    ),
    "{a} slipped {t} {sum}.": "{a}悄悄把{sum}塞给了{t}。",
    "It will come back to me.": "借出去的，总会回来。",
    "{a} lent {t} {sum}, with {owed} due in a week.": "{a}把{sum}借给{t}，约好一周后还{owed}。",
    "I want to leave something standing.": "我想留下点立得住的东西。",
    "{a} built {new} as a seat for {group}.": "{a}建起了{new}，作为{group}的会所。",
    "{a} built {new} and threw open its doors.": "{a}建起了{new}，敞开大门迎客。",
    # Motions
    "A tenth of all earnings shall go to the poorest.": "一切收入的十分之一归最穷的人。",
    "The rich shall pay a twentieth of their money each day.": "富人每天须缴纳其钱财的二十分之一。",
    "Everyone shall pay a coin a day for the old.": "人人每天须缴一枚钱，用以赡养老人。",
    "The common store shall go to those in need.": "公仓的物资分给有需要的人。",
    "The common store shall go to those who work hardest.": "公仓的物资分给干活最卖力的人。",
    "Nobody shall hoard more than 25 food.": "任何人囤粮不得超过25份。",
    "Loans shall bear no interest.": "借贷不得收取利息。",
    "Thieves shall be locked up for two days.": "偷窃者关押两天。",
    "Threats shall be fined.": "威胁他人者处以罚款。",
    "Protest shall be fined.": "抗议者处以罚款。",
    "Gossips shall lose their standing.": "搬弄是非者削其声望。",
    "Liars shall be fined.": "说谎者处以罚款。",
    "Everyone shall work every day.": "人人每天都须劳动。",
    "Everyone shall be home by dark.": "人人须在天黑前回家。",
    "A watch shall be kept on all public places.": "所有公共场所均须有人看守。",
    "What is done at home is nobody's business.": "各家关起门来的事，旁人不得过问。",
    "A council of five shall decide the laws.": "法律由五人议事会决定。",
    # Politics
    # Inner quotation marks: other lines quote this one.
    "Repeal “{text}”": "废除‘{text}’",
    "There ought to be a law.": "这事该立条法。",
    "{a} proposed a law.": "{a}提出了一条新法。",
    "{a} put a new law to the vote.": "{a}把一条新法提交表决。",
    "That rule has done enough harm.": "那条规则害人害得够多了。",
    "{a} moved to repeal the rule “{text}”": "{a}提议废除这条规则：“{text}”",
    "This would do some good.": "这么办有好处。",
    "No good will come of this.": "这么办不会有好结果。",
    "{a} voted for “{text}”": "{a}投了赞成票：“{text}”",
    "{a} voted against “{text}”": "{a}投了反对票：“{text}”",
    "Voted down, {ayes} to {noes}: “{text}”": "{ayes}票赞成，{noes}票反对，提案被否决：“{text}”",
    "Too few voted, and it lapsed: “{text}”": "投票的人太少，提案作废：“{text}”",
    "Carried, {ayes} to {noes}: {text}": "{ayes}票赞成，{noes}票反对，提案通过：“{text}”",
    "It is now law, by {ayes} votes to {noes}: “{text}”": (
        "{ayes}票赞成，{noes}票反对，新法就此生效：“{text}”"
    ),
    "{count} protesters, with {a} at their head, forced a vote on the rule “{text}”": (
        "以{a}为首的{count}名抗议者迫使镇上表决这条规则：“{text}”"
    ),
    # Talk
    "Better to be thought loyal.": "还是让人觉得我忠心为好。",
    "Someone has to say it.": "这话总得有人说。",
    "{a} spoke up.": "{a}开了口。",
    "{a} spoke against {topic}.": "{a}发言反对{topic}。",
    "At {place}, {a} told anyone who would listen what is wrong with {topic}.": (
        "{a}在{place}逢人便说{topic}有多不好。"
    ),
    "{a} had hard words for {topic}.": "说起{topic}，{a}没有一句好话。",
    "{a} argued against {topic}, loudly enough for all of {place}.": (
        "{a}高声反对{topic}，整个{place}都听得见。"
    ),
    "{a} spoke for {topic}.": "{a}发言支持{topic}。",
    "At {place}, {a} made the case for {topic}.": "{a}在{place}细说{topic}的好处。",
    "{a} stood up for {topic}.": "{a}站出来力挺{topic}。",
    "{a} would not hear a word against {topic}.": "{a}听不得别人说{topic}半句不好。",
    "{a} pinned up a note at {place}, in favour of {topic}.": (
        "{a}在{place}贴了张字条，支持{topic}。"
    ),
    "{a} pinned up a note at {place}, against {topic}.": "{a}在{place}贴了张字条，反对{topic}。",
    "{a} pinned up a note at {place}.": "{a}在{place}贴了张字条。",
    "{a} whispered to {t}.": "{a}对{t}耳语了几句。",
    "{a} drew {t} aside at {place}.": "{a}在{place}把{t}拉到一旁。",
    "{a} and {t} talked with their heads together.": "{a}和{t}凑在一起嘀咕。",
    "{a} had a quiet word with {t}.": "{a}私下跟{t}聊了几句。",
    "{a} confided in {t}.": "{a}向{t}说了心里话。",
    "I can talk to this one.": "跟这个人说得上话。",
    "{a} sent word to {t}.": "{a}给{t}捎了个口信。",
    "A message from {a} reached {t}.": "{t}收到了{a}的口信。",
    "It is too long since we spoke.": "我们太久没说话了。",
    "People ought to know.": "这事该让大家知道。",
    "{a} passed a story to {t}: {claim}": "{a}向{t}传了个闲话：{claim}",
    "{a} asked whether {t} had heard: {claim}": "{a}问{t}听说了没有：{claim}",
    "{t} got it from {a}, in strict confidence: {claim}": (
        "{a}告诉{t}一件事，再三叮嘱别外传：{claim}"
    ),
    "{a} sided with {t}.": "{a}站到了{t}一边。",
    "{a} said that {t} was right.": "{a}说{t}讲得对。",
    "{a} nodded along with {t}.": "{a}听着{t}的话连连点头。",
    "{a} contradicted {t}.": "{a}反驳了{t}。",
    "{a} would have none of it from {t}.": "{a}根本不吃{t}那一套。",
    "{a} told {t} to think again.": "{a}叫{t}再好好想想。",
    "{a} answered {t}.": "{a}回应了{t}。",
    # Seasons and upkeep
    "The thaw came, and with it spring.": "冰雪消融，春天来了。",
    "Summer settled over the town.": "暑气笼罩小镇，夏天到了。",
    "Autumn came, and the harvest with it.": "秋天到了，收成也跟着来了。",
    "Winter closed in: little will grow, and every hearth needs feeding.": (
        "寒冬逼近：地里长不出多少东西，家家的炉子都等着添柴。"
    ),
    "The town ate, burned its fuel and paid its way.": "镇上的人吃了饭，烧了柴，付了开销。",
    "{a} went to bed hungry.": "{a}饿着肚子睡下了。",
    "There was nothing left in the cupboard for {a}.": "{a}家里揭不开锅了。",
    "All debts were cancelled.": "所有债务一笔勾销。",
    "{a} repaid {t} {sum}.": "{a}把{sum}还给了{t}。",
    "{a} could not find the {sum} owed to {t}.": "{a}凑不出欠{t}的{sum}。",
    # From outside the town
    "A rumour went round: {text}": "镇上传开了一个说法：{text}",
    "{a} found an old letter, and in it what {t} once did.": (
        "{a}翻出一封旧信，里面写着{t}当年干的事。"
    ),
    "{a} learnt who had been mocking the family for years: {t}.": (
        "{a}终于知道是谁多年来一直取笑自己一家：正是{t}。"
    ),
    "{a} discovered that {t} had taken the credit for years of work.": (
        "{a}发现自己多年的功劳都被{t}冒领了。"
    ),
    "Blight got into the crops. Food will be scarce for a while.": (
        "庄稼染了病，粮食要紧缺一阵子了。"
    ),
    "A night of rain flooded the cellars, and some lost half their stores.": (
        "一夜大雨淹了地窖，有些人家的存货损失了一半。"
    ),
    "A traveller came through, full of tales of a town with no such rules.": (
        "一个旅人路过，满口讲的都是一座没有这些规则的小镇。"
    ),
    "A drought has ruined the harvest.": "一场大旱毁了收成。",
    "The harvest is the best in living memory.": "今年的收成，是人们记忆里最好的一回。",
    "A fever has struck, and the sick must keep to their beds.": "热病袭来，染病的人只能卧床。",
    "Silver has turned up in the river, and the first to find it are rich.": (
        "河里发现了银子，最先找到的人发了财。"
    ),
    "A fire has swept through the storehouses.": "一场大火席卷了仓库。",
    "It has come out that those who wrote the rules never kept them.": (
        "事情传开了：定规则的人自己从没遵守过。"
    ),
    "The rules have been rewritten.": "规则被改写了。",
    # Refusals
    "{a} could not go through with it: {reason}.": "{a}没能办成：{reason}。",
    "they have left the town": "那人已经离开了小镇",
    "that person is not here": "那人不在这里",
    "that rule cannot be broken": "那条规则无法违反",
    "there was nothing to take": "没有东西可拿",
    "nobody from that group is here": "这里没有那个团体的人",
    "there is no such place to go to": "没有这样的去处",
    "there is no way in": "根本进不去",
    "that is not something that can change hands": "那东西不能转手",
    "the amount must be more than nothing": "数量必须大于零",
    "it was not clear whether to buy or to sell": "没说清是买还是卖",
    "the other would not deal": "对方不肯做这笔交易",
    "there was none to spare": "没有富余",
    "the other had no need of it": "对方用不着",
    "the buyer could not pay": "买方付不起钱",
    "there was none to give": "没有东西可给",
    "there was not enough to build with": "盖房的钱和料不够",
    "there is no room left to build": "已经没有空地可盖了",
    "there is too much before the vote already": "等着表决的事已经太多了",
    "that is before the vote already": "那件事已经在表决了",
    "the proposal had no words": "提案没有内容",
    "that rule cannot be repealed": "那条规则无法废除",
    "there is no such vote open to you": "没有这样一场可以参加的表决",
    "no vote was cast, for or against": "既没投赞成票，也没投反对票",
    "there is no such question": "没有这个议题",
    "the note said nothing": "字条上什么也没写",
    "you cannot reach that person": "联系不上那个人",
    "you cannot claim what you disbelieve": "自己不信的话说不出口",
    "there was no getting out": "根本出不去",
    "that made no sense": "这说不通",
    "there is no such thing": "没有这样的东西",
    "it is impossible here": "这种事在这里办不到",
    "there was no chance of it": "没有机会",
    # Thought and reflection
    "I thought:": "我当时想：",
    "I came to believe:": "我渐渐相信：",
    "never go hungry again": "从此不再挨饿",
    "see these rules overturned": "推翻这些规则",
    "keep out of trouble": "少惹麻烦",
    "make my group strong": "壮大我的团体",
    "see that the rules are kept": "让人人都遵守规则",
    "{a} looked back on the month.": "{a}回想了这一个月。",
    "I was wrong: these rules have been good to us.": "我错了：这些规则对我们是有好处的。",
    "I was wrong about these rules.": "我看错了这些规则。",
    "{a} has had a change of heart.": "{a}改变了看法。",
    # Interviews
    "I am for {topic}.": "我支持{topic}。",
    "I am against {topic}.": "我反对{topic}。",
    "I am in two minds about {topic}.": "对于{topic}，我还拿不定主意。",
    "I trust {name}.": "我信得过{name}。",
    "I do not trust {name}.": "我信不过{name}。",
    "I know {name}, but no more than that.": "我认识{name}，也只是认识而已。",
    "I am in good spirits.": "我心情不错。",
    "These are bad days.": "这阵子日子不好过。",
    "I am getting by.": "日子还过得去。",
    "I mean to {goal}.": "我打算{goal}。",
    "I am afraid.": "我很害怕。",
    "I am hungry.": "我饿着肚子呢。",
    "I am {name}, {role}.": "我叫{name}，是个{role}。",
    "I have {sum}.": "我有{sum}。",
    "I remember day {day}: {text}": "我记得第{day}天的事：{text}",
    "I can only tell you what is on my mind.": "我只能跟你说说我心里惦记的事。",
    "{a} consulted the tool {tool}.": "{a}使用了工具{tool}。",
    "The tool {asked} answered {a}: “{text}”": "工具{asked}答复{a}：“{text}”",
    "The tool {asked} failed {a}: {text}": "{a}使用工具{asked}失败：{text}",
}
