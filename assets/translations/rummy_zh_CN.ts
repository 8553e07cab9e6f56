<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>Glossary</name>
    <message>
      <source>pure</source>
      <translation>纯顺</translation>
    </message>
    <message>
      <source>sequence</source>
      <translation>顺</translation>
    </message>
    <message>
      <source>set</source>
      <translation>同点</translation>
    </message>
    <message>
      <source>meld</source>
      <translation>组</translation>
    </message>
    <message>
      <source>wild</source>
      <translation>百搭</translation>
    </message>
    <message>
      <source>indicator</source>
      <translation>指示牌</translation>
    </message>
    <message>
      <source>loose</source>
      <translation>散牌</translation>
    </message>
    <message>
      <source>stock</source>
      <translation>暗牌</translation>
    </message>
    <message>
      <source>open pile</source>
      <translation>明弃牌堆</translation>
    </message>
    <message>
      <source>drop</source>
      <translation>认输</translation>
    </message>
    <message>
      <source>declare</source>
      <translation>宣告|胡</translation>
    </message>
    <message>
      <source>penalty</source>
      <translation>罚</translation>
    </message>
    <message>
      <source>match</source>
      <translation>比赛|场</translation>
    </message>
    <message>
      <source>Pool</source>
      <translation>淘汰</translation>
    </message>
    <message>
      <source>coach</source>
      <translation>教练</translation>
    </message>
    <message>
      <source>hint</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>drill</source>
      <translation>练习题</translation>
    </message>
  </context>
  <context>
    <name>Rummy</name>
    <message>
      <source>{card} can go in {meld}, if you regroup.</source>
      <translation>重新摆一下，{card} 能组进 {meld}。</translation>
    </message>
    <message>
      <source>Neither card does much, so throw the dearer one.</source>
      <translation>两张都没什么用，先打分大的。</translation>
    </message>
    <message>
      <source>{card} adds nothing to that.</source>
      <translation>做这个顺子用不着 {card}。</translation>
    </message>
    <message>
      <source>Of the two, {card} is the safer to throw.</source>
      <translation>同样是拆这个搭子，打 {card} 更安全。</translation>
    </message>
    <message>
      <source>{name} threw {thrown}, so {card} is safer.</source>
      <translation>{name}打过 {thrown}，打 {card} 更安全。</translation>
    </message>
    <message>
      <source>{card} is safer.</source>
      <translation>打 {card} 更安全。</translation>
    </message>
    <message>
      <source>{pair} is no easier to finish than {kept}, and counts {high} points against {low}.</source>
      <translation>{pair} 并不比 {kept} 好等，却要算 {high} 分，后者才 {low} 分。</translation>
    </message>
    <message>
      <source>{pair} waits for {outs}, and fewer of those are left.</source>
      <translation>{pair} 要等 {outs}，剩得更少。</translation>
    </message>
    <message>
      <source>{card} is wild: it fills any gap, and counts no points.</source>
      <translation>{card}是百搭，缺哪张都能顶，还不算分。</translation>
    </message>
    <message>
      <source>{card} already has a place, in {meld}.</source>
      <translation>{card} 已经用在 {meld} 里了。</translation>
    </message>
    <message>
      <source>You need {card} for your second sequence, {meld}.</source>
      <translation>{meld} 是你的第二组顺子，少不了 {card}。</translation>
    </message>
    <message>
      <source>{card} is part of a set, {meld}.</source>
      <translation>{meld} 已经凑成同点数组，{card} 不该拆。</translation>
    </message>
    <message>
      <source>{card} is part of a sequence, {meld}.</source>
      <translation>{meld} 已经是一组顺子，{card} 不该拆。</translation>
    </message>
    <message>
      <source>another {card}</source>
      <translation>另一张 {card}</translation>
    </message>
    <message>
      <source>{card} is part of your only pure sequence, {meld}.</source>
      <translation>{meld} 是你唯一的纯顺，{card} 不能拆。</translation>
    </message>
    <message>
      <source>{card} from your set</source>
      <translation>同点数组里那张 {card}</translation>
    </message>
    <message>
      <source>{card} pairs with {partner}, and {outs} would make a set.</source>
      <translation>{card} 和 {partner} 是一对，来 {outs} 就凑成同点数组。</translation>
    </message>
    <message>
      <source>{card} pairs with {partner}, and could become a set.</source>
      <translation>{card} 和 {partner} 是一对，有机会凑成同点数组。</translation>
    </message>
    <message>
      <source>{card} goes with {partner}, and {outs} would give you your pure sequence.</source>
      <translation>{card} 和 {partner} 是搭子，来 {outs} 就有纯顺了。</translation>
    </message>
    <message>
      <source>{card} goes with {partner}, and {outs} would give you a second sequence.</source>
      <translation>{card} 和 {partner} 是搭子，来 {outs} 就有第二组顺子了。</translation>
    </message>
    <message>
      <source>{card} goes with {partner}, and {outs} would make a sequence.</source>
      <translation>{card} 和 {partner} 是搭子，来 {outs} 就成顺子。</translation>
    </message>
    <message>
      <source>{name} has one {card} already, so a second is safer to throw.</source>
      <translation>{name}已经拿过一张 {card}，再打一张给它也用处不大。</translation>
    </message>
    <message>
      <source>Hold {card} back.</source>
      <translation>{card} 先扣着。</translation>
    </message>
    <message>
      <source>{name} took {taken}, so {card} may be what it wants.</source>
      <translation>{name}拿过 {taken}，{card} 可能正是它要的。</translation>
    </message>
    <message>
      <source>Best</source>
      <translation>最佳</translation>
    </message>
    <message>
      <source>Good</source>
      <translation>不错</translation>
    </message>
    <message>
      <source>Inaccuracy</source>
      <translation>欠佳</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>失误</translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation>严重失误</translation>
    </message>
    <message>
      <source>That move costs about {points} points.</source>
      <translation>这样大约要亏 {points} 分。</translation>
    </message>
    <message>
      <source>That cuts your chance in the match from {better} to {worse}.</source>
      <translation>这样比赛的胜算会从 {better} 降到 {worse}。</translation>
    </message>
    <message>
      <source>It would have cost about {points} points.</source>
      <translation>那样会亏大约 {points} 分。</translation>
    </message>
    <message>
      <source>It would have cut your chance in the match from {better} to {worse}.</source>
      <translation>那样比赛的胜算会从 {better} 降到 {worse}。</translation>
    </message>
    <message>
      <source>You took {card}</source>
      <translation>你拿了 {card}</translation>
    </message>
    <message>
      <source>You drew from the stock</source>
      <translation>你从暗牌库摸牌</translation>
    </message>
    <message>
      <source>You discarded {card}</source>
      <translation>你打出 {card}</translation>
    </message>
    <message>
      <source>You declared with {card}</source>
      <translation>你打出 {card} 并宣告</translation>
    </message>
    <message>
      <source>You dropped</source>
      <translation>你认输了</translation>
    </message>
    <message>
      <source>Take {card}</source>
      <translation>拿 {card}</translation>
    </message>
    <message>
      <source>Draw from the stock</source>
      <translation>从暗牌库摸牌</translation>
    </message>
    <message>
      <source>Discard {card}</source>
      <translation>打出 {card}</translation>
    </message>
    <message>
      <source>Declare with {card}</source>
      <translation>打出 {card} 并宣告</translation>
    </message>
    <message>
      <source>Drop for {price}</source>
      <translation>认输（输 {price} 分）</translation>
    </message>
    <message>
      <source>This is a wrong show, and costs {price}.</source>
      <translation>这是诈胡，要罚 {price} 分。</translation>
    </message>
    <message>
      <source>With it, the hand is worth playing.</source>
      <translation>拿了它，这手牌就值得打。</translation>
    </message>
    <message>
      <source>Without {card}, all 13 cards are in melds. Declare, and win.</source>
      <translation>打掉 {card}，13 张牌就全部成组，可以宣告了。</translation>
    </message>
    <message>
      <source>Regroup as {melds}, and declare with {card}.</source>
      <translation>重新摆成 {melds}，打 {card} 就能宣告。</translation>
    </message>
    <message>
      <source>The stock is empty, so any discard makes the deal void.</source>
      <translation>暗牌库已经摸完，打哪张都是流局。</translation>
    </message>
    <message>
      <source>No card stands alone, so you must break up a group.</source>
      <translation>手里没有孤张，只能拆一个搭子。</translation>
    </message>
    <message>
      <source>You have room for only one more meld, so keep {pair} for it. {card} can go later.</source>
      <translation>你只能再做一组，留 {pair} 就行，{card} 以后再打。</translation>
    </message>
    <message>
      <source>{name} took {taken}, so it is a risk, but one worth taking.</source>
      <translation>{name}拿过 {taken}，打它有点冒险，但值得。</translation>
    </message>
    <message>
      <source>{name} threw {card}, so it should be safe.</source>
      <translation>{name}打过 {card}，跟着打比较安全。</translation>
    </message>
    <message>
      <source>{card} also counts {points}.</source>
      <translation>{card} 还要算 {points} 分。</translation>
    </message>
    <message>
      <source>{card} is wild, so it cannot be taken.</source>
      <translation>{card} 是百搭，不能拿取。</translation>
    </message>
    <message>
      <source>{card} fits {meld}, but that does not win.</source>
      <translation>{card} 能接进 {meld}，可还是胡不了。</translation>
    </message>
    <message>
      <source>{card} makes {meld}, but that does not win.</source>
      <translation>{card} 能凑成 {meld}，可还是胡不了。</translation>
    </message>
    <message>
      <source>A card from the stock could win at once.</source>
      <translation>摸暗牌却有机会直接胡。</translation>
    </message>
    <message>
      <source>The stock may bring {outs}, which wins at once.</source>
      <translation>不如摸暗牌，来 {outs} 就直接胡了。</translation>
    </message>
    <message>
      <source>You are one card from a win, and {card} is not that card.</source>
      <translation>你只差一张就胡，{card} 不是你要的那张。</translation>
    </message>
    <message>
      <source>You win on {outs}, and {card} will not do.</source>
      <translation>你听的是 {outs}，{card} 胡不了。</translation>
    </message>
    <message>
      <source>{card} makes a set, but you need a pure sequence first.</source>
      <translation>{card} 能凑同点数组，但你得先做出纯顺。</translation>
    </message>
    <message>
      <source>{card} makes a set, but that saves nothing until you have a second sequence.</source>
      <translation>{card} 能凑同点数组，但没有第二组顺子，它照样算分。</translation>
    </message>
    <message>
      <source>{card} would only lengthen {meld}, which is a meld already.</source>
      <translation>{meld} 已经成组，{card} 只是多接一张。</translation>
    </message>
    <message>
      <source>{card} would make {meld}, but your wild will find a use without it.</source>
      <translation>{card} 要用上百搭才能凑成 {meld}，而百搭不愁没地方用。</translation>
    </message>
    <message>
      <source>{card} makes {meld}, but only by breaking up another meld.</source>
      <translation>{card} 能凑成 {meld}，可得先拆掉另一组。</translation>
    </message>
    <message>
      <source>{card} makes {meld}, but only by breaking your pure sequence.</source>
      <translation>{card} 能凑成 {meld}，可得拆掉你的纯顺。</translation>
    </message>
    <message>
      <source>{card} fits only if you break up a meld, so it gains little.</source>
      <translation>要用上 {card}，得拆现成的组合，不划算。</translation>
    </message>
    <message>
      <source>{card} would help, but a fresh card should help more.</source>
      <translation>{card} 能用上，可赚得不多，不如摸张暗牌碰碰运气。</translation>
    </message>
    <message>
      <source>{card} only adds to a set, and sequences come first.</source>
      <translation>{card} 只能凑同点数组，而你更缺顺子。</translation>
    </message>
    <message>
      <source>{card} would only make a pair with {partners}.</source>
      <translation>{card} 只能跟 {partners} 凑个对子。</translation>
    </message>
    <message>
      <source>{card} is little use to you.</source>
      <translation>{card} 对你没什么用。</translation>
    </message>
    <message>
      <source>{card} gives you no pure sequence yet.</source>
      <translation>拿了 {card} 也还是没有纯顺。</translation>
    </message>
    <message>
      <source>{card} goes with {partners}, but gives you no pure sequence yet.</source>
      <translation>{card} 跟 {partners} 是搭得上，可拿了还是没有纯顺。</translation>
    </message>
    <message>
      <source>{card} gives you no second sequence yet.</source>
      <translation>拿了 {card} 也还是缺第二组顺子。</translation>
    </message>
    <message>
      <source>{card} goes with {partners}, but gives you no second sequence yet.</source>
      <translation>{card} 跟 {partners} 是搭得上，可拿了还是缺第二组顺子。</translation>
    </message>
    <message>
      <source>{card} goes with {partners}, but completes nothing.</source>
      <translation>{card} 跟 {partners} 只是搭子，拿了也成不了组。</translation>
    </message>
    <message>
      <source>{card} completes nothing.</source>
      <translation>{card} 拿来也不能直接成组。</translation>
    </message>
    <message>
      <source>You already hold {card}, and a second one does not help.</source>
      <translation>你手里已经有 {card}，再拿一张也没用。</translation>
    </message>
    <message>
      <source>You already hold {card}, and a second one completes nothing.</source>
      <translation>你手里已经有 {card}，再拿一张也成不了组。</translation>
    </message>
    <message>
      <source>A second {card} would only make a set, and sequences come first.</source>
      <translation>再拿一张 {card} 也只是凑个同点数组，而你更缺顺子。</translation>
    </message>
    <message>
      <source>{card} goes with none of your loose cards.</source>
      <translation>{card} 跟散牌搭不上。</translation>
    </message>
    <message>
      <source>{card} goes with nothing in your hand.</source>
      <translation>{card} 跟你手里的牌都搭不上。</translation>
    </message>
    <message>
      <source>a card such as {outs}</source>
      <translation>{outs} 这类牌</translation>
    </message>
    <message>
      <source>a wild, or a card such as {outs}</source>
      <translation>{outs} 这类牌，或者百搭</translation>
    </message>
    <message>
      <source>The stock may bring {outs}, for your pure sequence.</source>
      <translation>不如摸暗牌，来 {outs}，纯顺就有了。</translation>
    </message>
    <message>
      <source>The stock may bring {outs}, for a second sequence.</source>
      <translation>不如摸暗牌，来 {outs}，第二组顺子就有了。</translation>
    </message>
    <message>
      <source>Also right: {moves}</source>
      <translation>同样正确：{moves}</translation>
    </message>
    <message>
      <source>Best: {move}</source>
      <translation>最佳：{move}</translation>
    </message>
    <message>
      <source>With {players} playing, this hand nearly always loses.</source>
      <translation>{players} 个人打，这种牌很难抢先胡。</translation>
    </message>
    <message>
      <source>With {players} playing, this hand loses about {times} times in 10.</source>
      <translation>{players} 个人打，这种牌十局大约要输 {times} 局。</translation>
    </message>
    <message>
      <source>You have a pure sequence, but no second, so your other cards all count.</source>
      <translation>你有纯顺，可没有第二组顺子，其余的牌全都要算分。</translation>
    </message>
    <message>
      <source>You have a pure sequence, but no wild to help you to a second.</source>
      <translation>你有纯顺，可还缺第二组顺子，又没有百搭帮忙。</translation>
    </message>
    <message>
      <source>Your loose cards still count {points}.</source>
      <translation>你的散牌还有 {points} 分。</translation>
    </message>
    <message>
      <source>Even with {card} for a pure sequence, you would have no second.</source>
      <translation>就算拿 {card} 做成纯顺，也还缺第二组顺子。</translation>
    </message>
    <message>
      <source>{card} would help, but not enough.</source>
      <translation>{card} 有用，但还不够。</translation>
    </message>
    <message>
      <source>You have no pure sequence, and no single card would give you one.</source>
      <translation>你没有纯顺，连一个能等的顺子搭子都没有。</translation>
    </message>
    <message>
      <source>Wilds or not, you need a pure sequence, and only {outs} would give you one.</source>
      <translation>有百搭也得先有纯顺，而你只能等 {outs}。</translation>
    </message>
    <message>
      <source>You have no pure sequence, and only {outs} would give you one.</source>
      <translation>你没有纯顺，而且只能等 {outs}。</translation>
    </message>
    <message>
      <source>Even with {count} wilds, you need a pure sequence first, and you have none.</source>
      <translation>你虽有 {count} 张百搭，可没有纯顺就使不上劲。</translation>
    </message>
    <message>
      <source>You have no pure sequence, no wild, and many cards in no group.</source>
      <translation>你没有纯顺，没有百搭，孤张又多。</translation>
    </message>
    <message>
      <source>You have one wild, but no pure sequence, and many cards in no group.</source>
      <translation>你有一张百搭，可是没有纯顺，孤张又多。</translation>
    </message>
    <message>
      <source>You have no pure sequence, and no open-ended pair to make one.</source>
      <translation>你没有纯顺，连一个两头搭子都没有。</translation>
    </message>
    <message>
      <source>You have no pure sequence, and only one wild.</source>
      <translation>你没有纯顺，百搭也只有一张。</translation>
    </message>
    <message>
      <source>You have chances of a pure sequence, but none made yet, and no wild.</source>
      <translation>你搭子不少，可纯顺还没做成，也没有百搭。</translation>
    </message>
    <message>
      <source>You have no pure sequence and no wild.</source>
      <translation>你既没有纯顺，也没有百搭。</translation>
    </message>
    <message>
      <source>You are on {total}, so an ordinary loss puts you out. A drop leaves you in, on {after}.</source>
      <translation>你已经 {total} 分，这局一输多半就出局；认输的话是 {after} 分，还能留在桌上。</translation>
    </message>
    <message>
      <source>You are on {total}, so a bad loss puts you out. A drop leaves you in, on {after}.</source>
      <translation>你已经 {total} 分，输得大就会出局；认输的话是 {after} 分，还能留在桌上。</translation>
    </message>
    <message>
      <source>A loss would take you to about {worse}, and a drop to {after}.</source>
      <translation>打输了总分要到 {worse} 左右，认输只到 {after}。</translation>
    </message>
    <message>
      <source>You lead the match by {lead}, and a drop costs only {price}.</source>
      <translation>比赛你领先 {lead} 分，认输只罚 {price} 分。</translation>
    </message>
    <message>
      <source>A loss costs about {usual}, and a drop {price}.</source>
      <translation>输了要罚 {usual} 分左右，认输只罚 {price} 分。</translation>
    </message>
    <message>
      <source>Such a hand wins only about {share}% of the time, and a loss costs about {usual}.</source>
      <translation>这种牌胜算只有 {share}% 左右，输了要罚大约 {usual} 分。</translation>
    </message>
    <message>
      <source>You are one card from a win.</source>
      <translation>你只差一张就能胡。</translation>
    </message>
    <message>
      <source>You already have two sequences.</source>
      <translation>你两组顺子都有了。</translation>
    </message>
    <message>
      <source>You already have a pure sequence, {meld}.</source>
      <translation>你已经有纯顺 {meld}。</translation>
    </message>
    <message numerus="yes">
      <source>You have {count} wilds, and {outs} would give you a pure sequence.</source>
      <translation>
        <numerusform>你有 {count} 张百搭。纯顺也有盼头，可以等 {outs}。</numerusform>
      </translation>
    </message>
    <message>
      <source>You would have a pure sequence with {outs}.</source>
      <translation>纯顺有盼头，可以等 {outs}。</translation>
    </message>
    <message>
      <source>You are on {total}, so a drop puts you out for certain.</source>
      <translation>你已经 {total} 分，一认输就直接出局了。</translation>
    </message>
    <message>
      <source>Play on: a drop would leave you on {after}, with no drop left.</source>
      <translation>接着打吧：一认输就到 {after} 分，以后就不能再认输了。</translation>
    </message>
    <message>
      <source>You are {behind} behind in the match, and need a win.</source>
      <translation>比赛你落后 {behind} 分，得靠赢牌追。</translation>
    </message>
    <message>
      <source>Even a loss now costs only {now}, and a drop costs {price}.</source>
      <translation>现在就算输也只罚 {now} 分，认输反而要 {price} 分。</translation>
    </message>
    <message>
      <source>That is enough to play on, rather than pay {price}.</source>
      <translation>这样的牌值得打，不必白交 {price} 分。</translation>
    </message>
    <message>
      <source>The hand is poor, but it still wins about {share}% of the time, and a drop loses {price} for certain.</source>
      <translation>牌是不好，但还有大约 {share}% 的胜算，认输却是白交 {price} 分。</translation>
    </message>
    <message>
      <source>{first} {second}</source>
      <translation>{first}{second}</translation>
    </message>
    <message>
      <source>{one}, {other}</source>
      <translation>{one}、{other}</translation>
    </message>
    <message>
      <source>{one} or {other}</source>
      <translation>{one} 或 {other}</translation>
    </message>
    <message>
      <source>{cards} or a wild</source>
      <translation>{cards} 或百搭</translation>
    </message>
    <message>
      <source>a wild</source>
      <translation>百搭</translation>
    </message>
    <message>
      <source>{one} and {other}</source>
      <translation>{one} 和 {other}</translation>
    </message>
    <message>
      <source>It is close.</source>
      <translation>两种选择差别不大。</translation>
    </message>
    <message>
      <source>No simple rule settles this, so it is the coach's judgement.</source>
      <translation>这一手没有简单的道理可讲，是教练权衡后的判断。</translation>
    </message>
    <message>
      <source>Playing on and dropping are close.</source>
      <translation>打下去还是认输，差别不大。</translation>
    </message>
    <message>
      <source>As good: {moves}</source>
      <translation>也可以：{moves}</translation>
    </message>
    <message>
      <source>Keep {card}, which extends {meld}.</source>
      <translation>{card} 能接在 {meld} 上，别打。</translation>
    </message>
    <message>
      <source>Throw it, and you are one card from a win.</source>
      <translation>打掉它就听牌。</translation>
    </message>
    <message>
      <source>Keep {card}, which goes with {partner} and waits for {outs}.</source>
      <translation>{card} 先留着，跟 {partner} 可以等 {outs}。</translation>
    </message>
    <message>
      <source>{card} can stay, since it counts only {points}.</source>
      <translation>{card} 只算 {points} 分，可以先留着。</translation>
    </message>
    <message>
      <source>The low loose cards are cheap to hold.</source>
      <translation>那几张小散牌分不多，可以先留着。</translation>
    </message>
    <message>
      <source>Keep {card}, since {link} would join it to {meld}.</source>
      <translation>{card} 先留着，来 {link} 就能接到 {meld} 上。</translation>
    </message>
    <message>
      <source>Keep {card}: {out} would make {meld}, and win.</source>
      <translation>{card} 先留着：来 {out} 凑成 {meld}，就胡了。</translation>
    </message>
    <message>
      <source>Keep {card}: it gives you more cards to win on, such as {outs}.</source>
      <translation>留着 {card}，听的牌更多，比如 {outs}。</translation>
    </message>
    <message>
      <source>Keep it.</source>
      <translation>留着它。</translation>
    </message>
    <message>
      <source>A sequence is three or more cards of one suit in a row. Click 4♥, 5♥ and 6♥, then press Group.</source>
      <translation>同花色、点数连着的三张或更多牌叫顺子。点一下 4♥、5♥ 和 6♥，再按“成组”。</translation>
    </message>
    <message>
      <source>Select just 4♥, 5♥ and 6♥. A second click unselects a card.</source>
      <translation>只选 4♥、5♥ 和 6♥。再点一次可以取消选中。</translation>
    </message>
    <message>
      <source>That is a sequence. It is called pure as it has no wild card: lesson 3 has those.</source>
      <translation>这就是一组顺子。没用百搭的顺子叫纯顺，百搭到第 3 课再讲。</translation>
    </message>
    <message>
      <source>A set is three or four cards of one rank, all in different suits. Find the set in your hand, and group it.</source>
      <translation>点数相同、花色各不同的三四张牌叫同点数组。你手里就有一组，选出来，按“成组”。</translation>
    </message>
    <message>
      <source>Look for one number three times: the nines.</source>
      <translation>哪个点数有三张？看看 9。</translation>
    </message>
    <message>
      <source>That is a set. Sequences and sets are called melds.</source>
      <translation>这就是同点数组。顺子和同点数组统称组合。</translation>
    </message>
    <message>
      <source>After 10 come J, Q, K and A. The ace may also come before 2. One more meld is in your hand: group it.</source>
      <translation>10 往上是 J、Q、K、A，A 也可以接在 2 前面。你手里还有一个组合，把它找出来。</translation>
    </message>
    <message>
      <source>Look at the clubs.</source>
      <translation>看看梅花。</translation>
    </message>
    <message>
      <source>To win, put all 13 cards in melds. Two must be sequences, and one of those pure.</source>
      <translation>13 张牌全部成组才能胡，其中至少要有两组顺子，而且有一组是纯顺。</translation>
    </message>
    <message>
      <source>Each turn, draw one card and discard one. The open card is of no use here, so click the stock.</source>
      <translation>每次轮到你，先摸一张，再打一张。这张明牌你用不上，点暗牌库摸牌吧。</translation>
    </message>
    <message>
      <source>The stock is the face-down pile.</source>
      <translation>暗牌库是背面朝上的那一叠。</translation>
    </message>
    <message>
      <source>You drew 4♠. With 2♠ and 3♠ it makes a sequence.</source>
      <translation>你摸到了 4♠，它和 2♠、3♠ 组成顺子。</translation>
    </message>
    <message>
      <source>You have 14 cards, so one must go. Drag a card that is in no meld onto the open pile.</source>
      <translation>现在手里有 14 张，得打掉一张。挑一张没成组的牌，拖到明弃牌堆上。</translation>
    </message>
    <message>
      <source>Keep your melds. K♦ and 6♦ are loose.</source>
      <translation>成组的牌别拆，K♦ 和 6♦ 才是散牌。</translation>
    </message>
    <message>
      <source>Now it is the computer's turn.</source>
      <translation>现在轮到电脑。</translation>
    </message>
    <message>
      <source>The computer threw 5♠. You may take the top open card instead of drawing from the stock. Does it help?</source>
      <translation>电脑打出了 5♠。除了摸暗牌，你也可以拿这张明牌。用得上吗？</translation>
    </message>
    <message>
      <source>5♠ follows 2♠ 3♠ 4♠. Click it.</source>
      <translation>5♠ 能接在 2♠ 3♠ 4♠ 后面。点它。</translation>
    </message>
    <message>
      <source>It does: 13 of your cards are now in melds.</source>
      <translation>用得上！现在有 13 张牌都成组了。</translation>
    </message>
    <message>
      <source>To win, declare: drag the card marked “Win” to the Finish slot.</source>
      <translation>宣告才算赢：把标着“胡”的牌拖到宣告位。</translation>
    </message>
    <message>
      <source>A discard would play on. Use the Finish slot, or press Declare.</source>
      <translation>直接打出去，这局就还得接着打。要拖到宣告位，或者按“宣告”。</translation>
    </message>
    <message>
      <source>You win! The loser pays for their loose cards, up to 80 points.</source>
      <translation>你赢了！输家按散牌罚分，80 分封顶。</translation>
    </message>
    <message>
      <source>The card left of the stock is an 8, so every 8 is wild: it can stand in for any card. Group 8♠ with 10♥ and Q♥.</source>
      <translation>暗牌库左边翻开的是 8，这局所有的 8 就都是百搭，能顶任何一张牌。把 10♥、8♠、Q♥ 凑成一组试试。</translation>
    </message>
    <message>
      <source>Select just 10♥, 8♠ and Q♥.</source>
      <translation>只选 10♥、8♠ 和 Q♥。</translation>
    </message>
    <message>
      <source>8♠ stands in for J♥. This is a sequence, but not a pure one.</source>
      <translation>8♠ 代替了 J♥。这是顺子，但不是纯顺。</translation>
    </message>
    <message>
      <source>Printed jokers are always wild. Use yours to make a set.</source>
      <translation>王在哪一局都是百搭。用你的王凑一个同点数组。</translation>
    </message>
    <message>
      <source>Two sixes and the joker make three of a rank.</source>
      <translation>两张 6 加上王，就是三张同点数的牌。</translation>
    </message>
    <message>
      <source>A wild counts no points against you, so it costs nothing to hold.</source>
      <translation>百搭不算分，留在手里不吃亏。</translation>
    </message>
    <message>
      <source>It is your turn. Where do you draw from?</source>
      <translation>轮到你了。从哪里摸牌？</translation>
    </message>
    <message>
      <source>Look again at the open card: every 8 is wild.</source>
      <translation>再看看那张明牌：每张 8 都是百搭。</translation>
    </message>
    <message>
      <source>Always take a wild. And do not discard one: it would be a gift.</source>
      <translation>见到百搭就拿。也别把它打出去，那是白送给对手。</translation>
    </message>
    <message>
      <source>5♦ 6♦ and J♠ K♠ each lack a card, and you have one wild. Group it with the pair that a real card is less likely to complete.</source>
      <translation>5♦ 6♦ 和 J♠ K♠ 各缺一张，百搭却只有一张。哪个搭子更难进张，就把百搭配给它。</translation>
    </message>
    <message>
      <source>Any 4♦ or 7♦ completes 5♦ 6♦. The spades need exactly Q♠.</source>
      <translation>5♦ 6♦ 来 4♦ 或 7♦ 都行，黑桃却只能等 Q♠。</translation>
    </message>
    <message>
      <source>Spend wilds on your second sequence and on sets, where real cards are hard to get.</source>
      <translation>百搭留给第二组顺子和同点数组，哪里难进张就用在哪里。</translation>
    </message>
    <message>
      <source>You have two sets, but without a pure sequence every card counts against you, and you cannot win. Which card do you draw?</source>
      <translation>你有两个同点数组，可是没有纯顺就胡不了，每张牌还都算分。该摸哪一张？</translation>
    </message>
    <message>
      <source>The open card fits between two of your hearts.</source>
      <translation>那张明牌正好卡在你的两张红桃中间。</translation>
    </message>
    <message>
      <source>4♥ 5♥ 6♥ is pure. It comes before everything else.</source>
      <translation>4♥ 5♥ 6♥ 是纯顺。先做纯顺，别的都往后排。</translation>
    </message>
    <message>
      <source>A new hand, with no pure sequence. One pair must be broken up. Discard.</source>
      <translation>换一手牌，还是没有纯顺，而且得拆一个搭子。打哪张？</translation>
    </message>
    <message>
      <source>Your two clubs are your way to a pure sequence. Another set would not help yet.</source>
      <translation>纯顺就指望那两张梅花了。现在多一个同点数组也没用。</translation>
    </message>
    <message>
      <source>Until you have a pure sequence, keep neighbours in a suit before pairs of a rank.</source>
      <translation>没有纯顺的时候，宁可拆对子，也要留住同花色的搭子。</translation>
    </message>
    <message>
      <source>The pairs 5♦ 6♦ and 9♠ J♠ wait for a third card, and one must go. The pack has two of every card. Discard from the pair with fewer ways to finish.</source>
      <translation>5♦ 6♦ 和 9♠ J♠ 两个搭子只能留一个。每种牌各有两张，哪个搭子进张少就拆哪个。</translation>
    </message>
    <message>
      <source>Count them: 4♦ or 7♦ finishes the diamonds, but only 10♠ the spades.</source>
      <translation>数一数：方块可以等 4♦ 或 7♦，黑桃只能等 10♠。</translation>
    </message>
    <message>
      <source>An open-ended pair has four cards that finish it. A pair with a gap has two.</source>
      <translation>两头的搭子有四张进张，卡张只有两张。</translation>
    </message>
    <message>
      <source>Again one pair must go. A sequence cannot turn the corner from K to A to 2. Discard.</source>
      <translation>又得拆一个搭子。注意 K、A、2 连不成顺子。打哪张？</translation>
    </message>
    <message>
      <source>8♣ or J♣ finishes the clubs, but only Q♦ the diamonds.</source>
      <translation>梅花可以等 8♣ 或 J♣，方块只能等 Q♦。</translation>
    </message>
    <message>
      <source>An ace closes one end, so that pair too has only two cards to wait for.</source>
      <translation>A 已经到头了，这种边张搭子也只有两张进张。</translation>
    </message>
    <message>
      <source>If the computer wins, you pay for your loose cards: 10 for each of A, K, Q and J, and the number on the rest. Discard.</source>
      <translation>如果电脑先胡，你就要按散牌罚分：A、K、Q、J 各算 10 分，其余按点数算。打哪张？</translation>
    </message>
    <message>
      <source>Of the cards that connect to nothing, which costs most?</source>
      <translation>几张孤张里，哪张分最大？</translation>
    </message>
    <message>
      <source>K♦ would have cost 10, and 2♣ only 2.</source>
      <translation>留着 K♦ 要罚 10 分，2♣ 只罚 2 分。</translation>
    </message>
    <message>
      <source>Here three loose cards count 10 each. Discard.</source>
      <translation>这回三张散牌都是 10 分。打哪张？</translation>
    </message>
    <message>
      <source>10♦ and J♦ are one card from a sequence. Which card has no partner?</source>
      <translation>10♦ 和 J♦ 再来一张就是顺子。哪张才是孤张？</translation>
    </message>
    <message>
      <source>Shed the high cards that connect to nothing. Those that connect can stay a while.</source>
      <translation>孤张的大牌先打，有搭子的可以再等等。</translation>
    </message>
    <message>
      <source>A loss costs up to 80 points. Instead you may drop out: for 20 before your first draw, or 40 later. Play this hand, or press Drop?</source>
      <translation>输一局最多罚 80 分。牌太差可以认输：还没摸过牌罚 20 分，摸过牌罚 40 分。这手牌打下去还是认输？</translation>
    </message>
    <message>
      <source>No pure sequence, no wild, no neighbours in a suit, and many 10-point cards.</source>
      <translation>没纯顺，没百搭，没有同花色的搭子，10 分的牌还一大把。</translation>
    </message>
    <message>
      <source>Paying 20 now is the cheap way out of a hand like this.</source>
      <translation>这种牌，交 20 分走人最划算。</translation>
    </message>
    <message>
      <source>A new deal. Draw, or drop?</source>
      <translation>新的一局。摸牌，还是认输？</translation>
    </message>
    <message>
      <source>You have a pure sequence and a wild. Draw from the stock.</source>
      <translation>你有纯顺，还有百搭。从暗牌库摸牌吧。</translation>
    </message>
    <message>
      <source>With a pure sequence, play on. Most hands are worth playing.</source>
      <translation>有纯顺就继续打。大多数牌都值得打。</translation>
    </message>
    <message>
      <source>The computer has taken 9♠ and J♠ from the open pile, so it is building around them. Discard without helping it.</source>
      <translation>电脑从明弃牌堆拿过 9♠ 和 J♠，显然在凑这附近的牌。打哪张才不会喂到它？</translation>
    </message>
    <message>
      <source>10♠ would fill its gap, and your diamonds are worth keeping.</source>
      <translation>10♠ 正是它缺的那张，你的方块搭子也不该拆。</translation>
    </message>
    <message>
      <source>Do not feed the cards that it is known to hold, by rank or by suit. In a game, “Seen so far” lists them.</source>
      <translation>对手拿过什么牌，同点数的、同花色挨着的就都别喂。对局时可以在“已见的牌”里查。</translation>
    </message>
    <message>
      <source>The computer has taken three open cards in a row, so it may be about to win. Discard to cut your penalty.</source>
      <translation>电脑连拿了三张明牌，可能快胡了。打哪张能少罚点分？</translation>
    </message>
    <message>
      <source>There may be no time to finish the high pair, and it counts 20 points.</source>
      <translation>那个大牌搭子恐怕来不及做成，留着要罚 20 分。</translation>
    </message>
    <message>
      <source>When the other player keeps taking, shed points first.</source>
      <translation>对手一直拿明牌，就该先把大牌跑掉。</translation>
    </message>
    <message>
      <source>If the computer declared now, you would pay 53. Your threes are a set, but with only one sequence they still count against you. Which card do you draw?</source>
      <translation>如果电脑现在宣告，你要罚 53 分。三张 3 虽是同点数组，但只有一组顺子时照样算分。该摸哪一张？</translation>
    </message>
    <message>
      <source>Look at the open card, and at your hearts.</source>
      <translation>看看明牌，再看看你的红桃。</translation>
    </message>
    <message>
      <source>8♥ 9♥ 10♥ is a second sequence. From now on, every meld is free.</source>
      <translation>8♥ 9♥ 10♥ 是第二组顺子。有了它，所有组合都不算分了。</translation>
    </message>
    <message>
      <source>Only your loose cards count now. Discard, so that you would pay the least.</source>
      <translation>现在只有散牌算分。打哪张，罚分最少？</translation>
    </message>
    <message>
      <source>Which loose card costs the most?</source>
      <translation>散牌里哪张分最大？</translation>
    </message>
    <message>
      <source>2 + 5 + 6 + 4 = 17. One more sequence took you from 53 to 17.</source>
      <translation>2 + 5 + 6 + 4 = 17。多了一组顺子，罚分就从 53 降到了 17。</translation>
    </message>
    <message>
      <source>A new hand. With no pure sequence you would pay for every card. Sevens are wild, but a wild in its own suit and place is just itself. Group your pure sequence.</source>
      <translation>换一手牌。没有纯顺，每张牌都要算分。这局 7 是百搭，但百搭放在自己的花色和位置上，就还是它自己。把你的纯顺摆成一组。</translation>
    </message>
    <message>
      <source>7♠ could only stand in for another card. 7♥ can be itself.</source>
      <translation>7♠ 只能拿来顶替别的牌，7♥ 却可以就当 7♥ 用。</translation>
    </message>
    <message>
      <source>6♥ 7♥ 8♥ is pure. With 7♠ in the middle, it would not be.</source>
      <translation>6♥ 7♥ 8♥ 是纯顺。中间换成 7♠ 就不是了。</translation>
    </message>
    <message>
      <source>In Pool 101, what you pay adds up, and at 101 you are out. You are on 58, and have not drawn yet. Play this hand, or drop?</source>
      <translation>淘汰制 101 里罚分会累加，满 101 就出局。你已经 58 分，还没摸牌。这手牌打下去还是认输？</translation>
    </message>
    <message>
      <source>You have no pure sequence, and any loss of 43 or more puts you out.</source>
      <translation>你没有纯顺，只要输 43 分就出局。</translation>
    </message>
    <message>
      <source>The drop takes you to 78, and you are still in. Before you play a poor hand, ask whether losing it would put you out.</source>
      <translation>认输后是 78 分，还在桌上。牌差的时候，先想想输了会不会出局，再决定打不打。</translation>
    </message>
    <message>
      <source>A later deal, and you are on 92. The hand is poor again. Play it, or drop?</source>
      <translation>又到了一局，你已经 92 分，牌还是不好。打下去还是认输？</translation>
    </message>
    <message>
      <source>A drop would take you past 101, so play on, from the stock.</source>
      <translation>一认输就超过 101 分了，所以要接着打，从暗牌库摸一张。</translation>
    </message>
    <message>
      <source>A drop would put you out for certain. Any hand gives you a better chance.</source>
      <translation>一认输就直接出局，牌再差也得打。</translation>
    </message>
    <message>
      <source>You are on 92, so you stay in only if a loss costs 8 or less. Peacock may be about to win. Discard.</source>
      <translation>你已经 92 分，最多只能再输 8 分，而孔雀可能快胡了。打哪张？</translation>
    </message>
    <message>
      <source>Count what your loose cards would add up to.</source>
      <translation>算算剩下的散牌加起来有多少分。</translation>
    </message>
    <message>
      <source>Now a loss costs 5, so you stay in, on 97.</source>
      <translation>现在就算输也只罚 5 分，97 分还不会出局。</translation>
    </message>
    <message>
      <source>Melds</source>
      <translation>组合</translation>
    </message>
    <message>
      <source>A turn, and a win</source>
      <translation>摸牌、打牌、胡牌</translation>
    </message>
    <message>
      <source>Wilds</source>
      <translation>百搭</translation>
    </message>
    <message>
      <source>The pure sequence first</source>
      <translation>先做纯顺</translation>
    </message>
    <message>
      <source>Pairs worth keeping</source>
      <translation>哪个搭子该留</translation>
    </message>
    <message>
      <source>Shed high cards</source>
      <translation>先打大牌</translation>
    </message>
    <message>
      <source>When to drop</source>
      <translation>什么时候认输</translation>
    </message>
    <message>
      <source>Watch the other player</source>
      <translation>留意对手</translation>
    </message>
    <message>
      <source>What a loser pays</source>
      <translation>输了怎么算分</translation>
    </message>
    <message>
      <source>Staying in a Pool</source>
      <translation>在淘汰制里活下来</translation>
    </message>
    <message>
      <source>Only {pair} are loose, so throw one of them.</source>
      <translation>散牌只剩 {pair}，从中打一张就行。</translation>
    </message>
    <message>
      <source>Only {pair} are loose. Throw {card}, and just {points} points count.</source>
      <translation>散牌只剩 {pair}，打掉 {card}，就只算 {points} 分。</translation>
    </message>
    <message>
      <source>A spare wild can take the place of {card} in {meld}, and that sheds {points} points.</source>
      <translation>你有多余的百搭，可以顶替 {meld} 里的 {card}，少背 {points} 分。</translation>
    </message>
    <message>
      <source>Even without {card} you are one card from a win, so shed its {points} points.</source>
      <translation>打掉 {card} 照样听牌，还能少背 {points} 分。</translation>
    </message>
    <message>
      <source>You can spare {card} by regrouping as {melds}.</source>
      <translation>重新摆成 {melds}，{card} 就可以打了。</translation>
    </message>
    <message>
      <source>That gives you more cards to win on.</source>
      <translation>这样听的牌更多。</translation>
    </message>
    <message>
      <source>Of your pairs, {pair} has the fewest cards left to finish it.</source>
      <translation>几个搭子里，{pair} 的进张剩得最少。</translation>
    </message>
    <message>
      <source>{card} goes only with {partners}, which is busy in another group.</source>
      <translation>{card} 只跟 {partners} 搭得上，可那张已经用在别的组里了。</translation>
    </message>
    <message>
      <source>{card} goes only with cards that are busy in other groups.</source>
      <translation>跟 {card} 搭得上的牌都已经用在别的组里了。</translation>
    </message>
    <message>
      <source>{partner} goes better with {other}, so let {card} go.</source>
      <translation>{partner} 跟 {other} 搭更好，先打 {card}。</translation>
    </message>
    <message>
      <source>{pair} is still a card short, and would cost {points} points in a loss.</source>
      <translation>{pair} 还差一张，万一输了要背 {points} 分。</translation>
    </message>
    <message>
      <source>{pair} needs {outs}, and few of those are left.</source>
      <translation>{pair} 要等 {outs}，可是剩得不多了。</translation>
    </message>
    <message>
      <source>Only four melds fit in a hand, so let {card} go, and keep your other groups.</source>
      <translation>一手牌最多四组，搭子多了，先打 {card}，留下别的。</translation>
    </message>
    <message>
      <source>With {card} kept, more cards would win for you.</source>
      <translation>留着 {card}，听的牌更多。</translation>
    </message>
    <message>
      <source>{card} counts only {low}, and {best} counts {high}.</source>
      <translation>{card} 只算 {low} 分，{best} 却要算 {high} 分。</translation>
    </message>
    <message>
      <source>{name} threw {thrown}, so {best} is safer than {card}.</source>
      <translation>{name}打过 {thrown}，所以 {best} 比 {card} 安全。</translation>
    </message>
    <message>
      <source>{card} has the better chance of joining a meld.</source>
      <translation>{card} 更容易成组。</translation>
    </message>
    <message>
      <source>{card} may still find a partner.</source>
      <translation>{card} 还有机会搭上别的牌。</translation>
    </message>
    <message>
      <source>A drop costs {price} for certain.</source>
      <translation>认输固定罚 {price} 分。</translation>
    </message>
    <message>
      <source>This gives up the win: you can declare now.</source>
      <translation>现在就能宣告，这样打等于放弃胡牌。</translation>
    </message>
    <message>
      <source>The stock may bring {outs} for {pair}.</source>
      <translation>{pair} 在等 {outs}，暗牌里可能摸到。</translation>
    </message>
    <message>
      <source>No two of your loose cards are waiting for a third.</source>
      <translation>散牌里没有在等牌的搭子。</translation>
    </message>
    <message>
      <source>You already hold {card}.</source>
      <translation>你手里已经有 {card}。</translation>
    </message>
    <message>
      <source>{card} would make {meld}.</source>
      <translation>{card} 能凑成 {meld}。</translation>
    </message>
    <message>
      <source>Another discard leaves more cards to win on.</source>
      <translation>打别的牌，听的牌更多。</translation>
    </message>
    <message>
      <source>It leaves you a card further from a win.</source>
      <translation>打了它，离胡牌又远一张。</translation>
    </message>
    <message>
      <source>Against it: {why}</source>
      <translation>不利之处：{why}</translation>
    </message>
    <message>
      <source>It leaves you a penalty of {points}.</source>
      <translation>打完后罚分是 {points}。</translation>
    </message>
    <message>
      <source>It leaves you a penalty of {points}, if regrouped.</source>
      <translation>打完后重新分组，罚分是 {points}。</translation>
    </message>
    <message>
      <source>It matters little, as you should soon drop this hand.</source>
      <translation>这手牌眼看就该认输，打哪张差别不大。</translation>
    </message>
    <message>
      <source>A drop was still better, but staying in is counted only once.</source>
      <translation>这时仍然该认输，不过硬打下去的损失只记一次。</translation>
    </message>
    <message>
      <source>{card} completes your hand, so you can declare.</source>
      <translation>拿了 {card} 就能胡。</translation>
    </message>
    <message>
      <source>{card} wins, once you regroup as {melds}. Take it, and declare with {thrown}.</source>
      <translation>拿 {card} 就能胡：重新摆成 {melds}，打 {thrown} 宣告。</translation>
    </message>
    <message>
      <source>You would then be one card from a win.</source>
      <translation>这样就听牌了。</translation>
    </message>
    <message>
      <source>{card} gives you your pure sequence: {meld}.</source>
      <translation>拿 {card}，纯顺就有了：{meld}。</translation>
    </message>
    <message>
      <source>{card} gives you a second sequence: {meld}.</source>
      <translation>拿 {card}，第二组顺子就有了：{meld}。</translation>
    </message>
    <message>
      <source>That breaks up {set}, but the sequence comes first.</source>
      <translation>虽然要拆掉 {set}，但顺子更要紧。</translation>
    </message>
    <message>
      <source>With {card} you can make two sequences: {melds}.</source>
      <translation>拿了 {card}，就能摆出两组顺子：{melds}。</translation>
    </message>
    <message>
      <source>{card} frees the wild in {meld}, for use in another meld.</source>
      <translation>拿了 {card}，{meld} 里的百搭就能腾出来凑别的组合。</translation>
    </message>
    <message>
      <source>{card} links {linked} to {meld}.</source>
      <translation>拿了 {card}，{linked} 也能一起接到 {meld} 上。</translation>
    </message>
    <message>
      <source>{card} extends {meld}, so take it and throw a loose card.</source>
      <translation>{card} 能接在 {meld} 上，拿了再打一张散牌。</translation>
    </message>
    <message>
      <source>{card} completes a sequence: {meld}.</source>
      <translation>拿 {card} 就成一组顺子：{meld}。</translation>
    </message>
    <message>
      <source>{card} completes a set: {meld}.</source>
      <translation>拿 {card} 就凑成同点数组：{meld}。</translation>
    </message>
    <message>
      <source>With {card} you can regroup as {melds}.</source>
      <translation>拿了 {card}，可以重新摆成 {melds}。</translation>
    </message>
    <message>
      <source>That leaves fewer cards loose.</source>
      <translation>这样散牌就少了。</translation>
    </message>
    <message>
      <source>That leaves {pair} waiting for {outs}.</source>
      <translation>剩下 {pair}，等 {outs}。</translation>
    </message>
    <message>
      <source>{card} goes with {partners}, and then {outs} would make a sequence.</source>
      <translation>{card} 跟 {partners} 搭得上，再来 {outs} 就成顺子。</translation>
    </message>
    <message>
      <source>{card} goes with {partners}, and then {outs} would make a pure sequence.</source>
      <translation>{card} 跟 {partners} 搭得上，再来 {outs} 就有纯顺了。</translation>
    </message>
    <message>
      <source>With {partners}, it also gives you another chance of a sequence.</source>
      <translation>它跟 {partners} 还能等顺子。</translation>
    </message>
    <message>
      <source>Take it in place of {thrown}.</source>
      <translation>用它换掉 {thrown}。</translation>
    </message>
    <message>
      <source>{card} counts only {low}, and lets you throw {thrown}, which counts {high}.</source>
      <translation>{card} 只算 {low} 分，正好换掉 {high} 分的 {thrown}。</translation>
    </message>
    <message>
      <source>Pure sequence</source>
      <translation>纯顺</translation>
    </message>
    <message>
      <source>Building melds</source>
      <translation>凑组合</translation>
    </message>
    <message>
      <source>High cards</source>
      <translation>大牌</translation>
    </message>
    <message>
      <source>Open pile</source>
      <translation>明弃牌堆</translation>
    </message>
    <message>
      <source>Danger</source>
      <translation>危险牌</translation>
    </message>
    <message>
      <source>Dropping</source>
      <translation>认输时机</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>容易</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>中等</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>较难</translation>
    </message>
    <message>
      <source>You do not need {card}: your wilds make a meld with any other card.</source>
      <translation>{card} 用不着：手里的百搭配哪张牌都能成组。</translation>
    </message>
    <message>
      <source>You can spare {card}: {rest} is a meld without it.</source>
      <translation>{card} 可以打：少了它，{rest} 照样成组。</translation>
    </message>
    <message>
      <source>{card} goes only with {wild}, which is wild anyway.</source>
      <translation>{card} 只挨着 {wild}，而百搭用在别处更好。</translation>
    </message>
    <message>
      <source>{card} goes with none of your loose cards, and counts {points}.</source>
      <translation>{card} 跟散牌搭不上，还算 {points} 分。</translation>
    </message>
    <message>
      <source>{card} goes with nothing in your hand, and counts {points}.</source>
      <translation>{card} 是孤张，还算 {points} 分。</translation>
    </message>
    <message>
      <source>You hold two {card}. Keep one for {pair}: the set can wait until you have your sequences.</source>
      <translation>{card} 有两张，留一张做 {pair} 的搭子；同点数组不急，先做顺子。</translation>
    </message>
    <message>
      <source>You can spare one {card}, and still keep both the set and {pair}.</source>
      <translation>{card} 有两张，打掉一张，同点数组和 {pair} 都还在。</translation>
    </message>
    <message>
      <source>One {card} is already in {meld}, and the other is spare.</source>
      <translation>{meld} 里已经有一张 {card}，另一张是多余的。</translation>
    </message>
    <message>
      <source>You hold {pair} twice, and both wait for the same cards, so break one up.</source>
      <translation>两副 {pair} 等的牌一样，留一副就够了。</translation>
    </message>
    <message>
      <source>You hold two {card}, and one is enough to go with {partners}.</source>
      <translation>{card} 有两张，留一张配 {partners} 就够了。</translation>
    </message>
    <message>
      <source>You hold two {card}. They cannot share a meld, and each counts {points}.</source>
      <translation>两张 {card} 不能放进同一个组合，每张还算 {points} 分。</translation>
    </message>
    <message>
      <source>You hold two {card}, and they cannot share a meld.</source>
      <translation>两张 {card} 不能放进同一个组合，留一张就够了。</translation>
    </message>
    <message>
      <source>{card} is in a set, but without a pure sequence a set is worth nothing.</source>
      <translation>{card} 虽在同点数组里，可没有纯顺，同点数组也不顶用。</translation>
    </message>
    <message>
      <source>{card} is in a set, but a set saves nothing until you have a second sequence.</source>
      <translation>{card} 虽在同点数组里，可没有第二组顺子，照样要算分。</translation>
    </message>
    <message>
      <source>{pair} already waits for {outs}, so it does not need {card}.</source>
      <translation>{pair} 本来就在等 {outs}，用不着 {card}。</translation>
    </message>
    <message>
      <source>No {gone} is left.</source>
      <translation>{gone} 已经没有了。</translation>
    </message>
    <message>
      <source>You do not need {card}: if {outs} comes, {pairs} makes a sequence anyway.</source>
      <translation>{card} 用不着：要是来 {outs}，{pairs} 照样成顺子。</translation>
    </message>
    <message>
      <source>One {card} is already in {meld}, and the other does little.</source>
      <translation>{meld} 里已经有一张 {card}，另一张用处不大。</translation>
    </message>
    <message>
      <source>{card} needs {link} to be any use in a sequence.</source>
      <translation>{card} 要接进顺子，只能等 {link}。</translation>
    </message>
    <message>
      <source>No {gone} is left, so {card} is no help towards a pure sequence.</source>
      <translation>{gone} 已经没了，{card} 做不成纯顺。</translation>
    </message>
    <message>
      <source>No {gone} is left, so {card} needs a wild for a sequence.</source>
      <translation>{gone} 已经没了，{card} 要成顺子只能靠百搭。</translation>
    </message>
    <message>
      <source>{card} only helps a set, and you need a pure sequence first.</source>
      <translation>{card} 只对同点数组有用，而你得先做出纯顺。</translation>
    </message>
    <message>
      <source>{card} only helps a set, and you need a second sequence first.</source>
      <translation>{card} 只对同点数组有用，而你得先做出第二组顺子。</translation>
    </message>
    <message>
      <source>{card} only makes a pair with {partners}, and you need a pure sequence first.</source>
      <translation>{card} 只跟 {partners} 凑个对子，而你得先做出纯顺。</translation>
    </message>
    <message>
      <source>{card} only makes a pair with {partners}, and you need a second sequence first.</source>
      <translation>{card} 只跟 {partners} 凑个对子，而你得先做出第二组顺子。</translation>
    </message>
    <message>
      <source>{card} is in no group, and counts {points}.</source>
      <translation>{card} 是散牌，还算 {points} 分。</translation>
    </message>
    <message>
      <source>{card} is in no group, and only {out} would put it in a pure sequence.</source>
      <translation>{card} 是散牌，要做纯顺只能等 {out}。</translation>
    </message>
    <message>
      <source>{card} is in no group, and does little for you.</source>
      <translation>{card} 是散牌，用处不大。</translation>
    </message>
    <message>
      <source>No {gone} is left, so only {outs} can fill {pair}.</source>
      <translation>{gone} 已经没了，{pair} 只能等 {outs}。</translation>
    </message>
    <message>
      <source>No {gone} is left, so only {out} would make {pair} a pure sequence.</source>
      <translation>{gone} 已经没了，{pair} 要成纯顺只能等 {out}。</translation>
    </message>
    <message>
      <source>{pair} needs {outs} to be pure, and none is left.</source>
      <translation>{pair} 要成纯顺得等 {outs}，可已经摸不到了。</translation>
    </message>
    <message>
      <source>Only a wild can fill {pair}.</source>
      <translation>{pair} 只能靠百搭补。</translation>
    </message>
    <message>
      <source>{pair} needs a wild or {out}, and only one {out} is left.</source>
      <translation>{pair} 要等 {out} 或百搭，而 {out} 只剩一张了。</translation>
    </message>
    <message>
      <source>{pair} needs {out} to be pure, and only one is left.</source>
      <translation>{pair} 要成纯顺得等 {out}，外面只剩一张了。</translation>
    </message>
    <message>
      <source>{card} goes with {partner}, but only {out} or a wild would complete them.</source>
      <translation>{card} 跟 {partner} 只能等 {out} 或百搭，路太窄。</translation>
    </message>
    <message>
      <source>{card} goes with {partner}, but only {out} would make them a pure sequence.</source>
      <translation>{card} 跟 {partner} 要成纯顺，只能等 {out}，路太窄。</translation>
    </message>
    <message>
      <source>{text} is not a rank. Use A, 2 to 10, J, Q or K.</source>
      <translation>{text} 不是点数。请用 A、2 至 10、J、Q 或 K。</translation>
    </message>
    <message>
      <source>{text} is not a card. Write a rank and a suit, like 10H or QS, or JK.</source>
      <translation>{text} 不是一张牌。请写点数加花色，如 10H 或 QS，王写作 JK。</translation>
    </message>
    <message>
      <source>There is no seat {seat}: the seats are 0 to {last}.</source>
      <translation>没有 {seat} 号座位：座位编号为 0 到 {last}。</translation>
    </message>
    <message>
      <source>A move is one from Move.parse, not {text}.</source>
      <translation>出牌应来自 Move.parse，不能是 {text}。</translation>
    </message>
    <message>
      <source>There is no match format called {name}. Choose from {names}.</source>
      <translation>没有名为 {name} 的比赛形式。可选：{names}。</translation>
    </message>
    <message>
      <source>A hand has 13 or 14 cards, not {count}.</source>
      <translation>手牌应为 13 或 14 张，而不是 {count} 张。</translation>
    </message>
    <message>
      <source>The pack has only two of {card}.</source>
      <translation>整副牌里只有两张 {card}。</translation>
    </message>
    <message>
      <source>The wild rank is one from Rank.parse, not {text}.</source>
      <translation>百搭点数应来自 Rank.parse，不能是 {text}。</translation>
    </message>
    <message>
      <source>Only a Pool can be rejoined.</source>
      <translation>只有淘汰制可以重新加入。</translation>
    </message>
    <message>
      <source>Only a player who has just gone out can rejoin.</source>
      <translation>只有刚出局的玩家才能重新加入。</translation>
    </message>
    <message>
      <source>A player can rejoin only once.</source>
      <translation>每位玩家只能重新加入一次。</translation>
    </message>
    <message>
      <source>The match is over.</source>
      <translation>比赛已经结束。</translation>
    </message>
    <message>
      <source>Nobody can rejoin once a player is above {total}.</source>
      <translation>桌上有人超过 {total} 分，就不能再重新加入。</translation>
    </message>
    <message>
      <source>The deal is not over yet.</source>
      <translation>本局还没有结束。</translation>
    </message>
    <message>
      <source>{text} is not a move. Use stock, pile, drop, or discard or declare with a card.</source>
      <translation>{text} 不是有效的一步。请用 stock（摸暗牌）、pile（拿明牌）、drop（认输），或 discard（弃牌）、declare（宣告）加一张牌。</translation>
    </message>
    <message>
      <source>The computer</source>
      <translation>电脑</translation>
    </message>
    <message>
      <source>You</source>
      <translation>你</translation>
    </message>
    <message>
      <source>Peacock</source>
      <translation>孔雀</translation>
    </message>
    <message>
      <source>Tiger</source>
      <translation>老虎</translation>
    </message>
    <message>
      <source>Elephant</source>
      <translation>大象</translation>
    </message>
    <message>
      <source>Swan</source>
      <translation>天鹅</translation>
    </message>
    <message>
      <source>Cobra</source>
      <translation>眼镜蛇</translation>
    </message>
    <message>
      <source>This table has {count} seats.</source>
      <translation>这一桌有 {count} 个座位。</translation>
    </message>
    <message>
      <source>A hand has 13 cards, or 14 after drawing, not {count}.</source>
      <translation>手牌应为 13 张，摸牌后为 14 张，不能是 {count} 张。</translation>
    </message>
    <message>
      <source>A turn starts with cards in the stock and the open pile.</source>
      <translation>回合开始时，暗牌库和明弃牌堆里都必须有牌。</translation>
    </message>
    <message>
      <source>A deal number is a whole number from 0 to {max}.</source>
      <translation>牌局编号应为 0 到 {max} 之间的整数。</translation>
    </message>
    <message>
      <source>A pack has 106 cards, not {count}.</source>
      <translation>整副牌应有 106 张，而不是 {count} 张。</translation>
    </message>
    <message>
      <source>A pack has two of each card, but this one has {count} of {card}.</source>
      <translation>每种牌应有两张，但这里有 {count} 张 {card}。</translation>
    </message>
    <message>
      <source>Only a Classic deal from its start, or a match, can be saved.</source>
      <translation>只能保存从头开始的经典牌局或比赛。</translation>
    </message>
    <message>
      <source>It is not a saved deal.</source>
      <translation>它不是保存的牌局。</translation>
    </message>
    <message>
      <source>It was saved by a newer version of the game (format {format}). Update to open it.</source>
      <translation>它由更新版本的游戏保存（格式 {format}）。请更新游戏后再打开。</translation>
    </message>
    <message>
      <source>There is no format {format}.</source>
      <translation>不存在格式 {format}。</translation>
    </message>
    <message>
      <source>Move {count} ({move}) cannot be played. {reason}</source>
      <translation>第 {count} 步（{move}）无法进行。{reason}</translation>
    </message>
    <message>
      <source>Its "{key}" entry is missing or damaged.</source>
      <translation>其中的“{key}”项缺失或已损坏。</translation>
    </message>
    <message>
      <source>A table has 2 to 6 seats, not {seats}.</source>
      <translation>一桌有 2 到 6 个座位，不能是 {seats}。</translation>
    </message>
    <message>
      <source>The deal is over.</source>
      <translation>本局已经结束。</translation>
    </message>
    <message>
      <source>It is not your turn.</source>
      <translation>还没轮到你。</translation>
    </message>
    <message>
      <source>Draw a card first.</source>
      <translation>请先摸牌。</translation>
    </message>
    <message>
      <source>{card} is not in the hand.</source>
      <translation>手牌里没有 {card}。</translation>
    </message>
    <message>
      <source>{card} was just taken from the open pile, so it must stay for this turn.</source>
      <translation>{card} 刚从明弃牌堆拿来，本回合不能打出。</translation>
    </message>
    <message>
      <source>The hand cannot be declared without {card}: all 13 cards must be in melds, with two sequences, one of them pure.</source>
      <translation>打出 {card} 后不能宣告：13 张牌必须全部成组，其中有两组顺子，且至少一个是纯顺。</translation>
    </message>
    <message>
      <source>Nobody may drop in this deal.</source>
      <translation>本局任何人都不能认输。</translation>
    </message>
    <message>
      <source>You can drop only before you draw.</source>
      <translation>只有在摸牌之前才能认输。</translation>
    </message>
    <message>
      <source>You have already drawn. Discard a card.</source>
      <translation>你已经摸过牌了，请弃一张牌。</translation>
    </message>
    <message>
      <source>Void deal: nobody scores</source>
      <translation>流局：双方都不计分</translation>
    </message>
    <message>
      <source>You win {points} points</source>
      <translation>你赢得 {points} 分</translation>
    </message>
    <message>
      <source>You dropped, and lose {points} points</source>
      <translation>你认输了，输 {points} 分</translation>
    </message>
    <message>
      <source>You lose {points} points</source>
      <translation>你输了 {points} 分</translation>
    </message>
    <message>
      <source>The stock's last card was drawn, and neither player declared.</source>
      <translation>暗牌库的最后一张已被摸走，双方都没有宣告。</translation>
    </message>
    <message>
      <source>A drop after drawing costs {price}, whatever the cards.</source>
      <translation>摸牌后认输，无论手牌如何都罚 {price} 分。</translation>
    </message>
    <message>
      <source>A drop before the first draw costs {price}, whatever the cards.</source>
      <translation>首次摸牌前认输，无论手牌如何都罚 {price} 分。</translation>
    </message>
    <message>
      <source>No pure sequence, so all 13 cards count.</source>
      <translation>没有纯顺，13 张牌全部计分。</translation>
    </message>
    <message>
      <source>Scored with one pure sequence and no second: only that sequence is free.</source>
      <translation>按只有一组纯顺、没有第二组顺子计分：只有这个纯顺免罚。</translation>
    </message>
    <message>
      <source>A pure sequence and a second sequence, so every meld is free: only loose cards count.</source>
      <translation>有纯顺和第二组顺子，所有组合都免罚：只计散牌。</translation>
    </message>
    <message>
      <source>{total}, capped at {cap}</source>
      <translation>{total}，封顶 {cap}</translation>
    </message>
    <message>
      <source>Your penalty: {total}</source>
      <translation>你的罚分：{total}</translation>
    </message>
    <message>
      <source>The computer's penalty: {total}</source>
      <translation>电脑的罚分：{total}</translation>
    </message>
    <message>
      <source>Joker</source>
      <translation>王</translation>
    </message>
    <message>
      <source>Reviewing your deals. Left: {count}</source>
      <translation>正在复盘你的牌局，还剩 {count} 局</translation>
    </message>
    <message>
      <source>Looking for mistakes in your deals…</source>
      <translation>正在你的牌局里找失误…</translation>
    </message>
    <message>
      <source>Deals that could not be reviewed: {count}.</source>
      <translation>有 {count} 局无法复盘。</translation>
    </message>
    <message>
      <source>{card}, {count} unseen</source>
      <translation>{card}，{count} 张未见</translation>
    </message>
    <message numerus="yes">
      <source>{count} drops left</source>
      <translation>
        <numerusform>还可认输 {count} 次</numerusform>
      </translation>
    </message>
    <message>
      <source>No drop left</source>
      <translation>不能再认输</translation>
    </message>
    <message>
      <source>Tie-break</source>
      <translation>加赛</translation>
    </message>
    <message>
      <source>Deal {number} of {deals}</source>
      <translation>第 {number}/{deals} 局</translation>
    </message>
    <message>
      <source>Deal {count}</source>
      <translation>第 {count} 局</translation>
    </message>
    <message>
      <source>Out</source>
      <translation>出局</translation>
    </message>
    <message>
      <source>Dropped for {price}</source>
      <translation>已认输，罚 {price} 分</translation>
    </message>
    <message>
      <source>Wrong show</source>
      <translation>诈胡</translation>
    </message>
    <message>
      <source>Took {card}</source>
      <translation>拿了 {card}</translation>
    </message>
    <message>
      <source>Drew</source>
      <translation>摸牌</translation>
    </message>
    <message>
      <source>Took {card}, threw its twin</source>
      <translation>拿了 {card}，打出另一张</translation>
    </message>
    <message>
      <source>Took {taken}, threw {card}</source>
      <translation>拿了 {taken}，打出 {card}</translation>
    </message>
    <message>
      <source>Threw {card}</source>
      <translation>打出 {card}</translation>
    </message>
    <message>
      <source>Plays like an expert, with no habits to use.</source>
      <translation>专家打法，没有习惯可抓。</translation>
    </message>
    <message>
      <source>Has a habit. Watch for it, or see it here after {count} deals.</source>
      <translation>它有个习惯。你可以自己观察，打满 {count} 局后这里也会显示。</translation>
    </message>
    <message>
      <source>Drops readily, even with hands that others would play.</source>
      <translation>动不动就认输，别人会打的牌它也认输。</translation>
    </message>
    <message>
      <source>Never drops, and so often pays in full.</source>
      <translation>从不认输，所以常常被罚满分。</translation>
    </message>
    <message>
      <source>Lives off the open pile, and so shows you much of the hand.</source>
      <translation>爱捡明弃牌堆的牌，所以手牌暴露得多。</translation>
    </message>
    <message>
      <source>Clings to high cards early on, so a quick show costs it dearly.</source>
      <translation>开局舍不得打大牌，你宣告得快它就罚得重。</translation>
    </message>
    <message>
      <source>Watches what the next player takes, and holds back cards near it.</source>
      <translation>盯着下家拿什么牌，相近的牌就扣着不打。</translation>
    </message>
    <message>
      <source>You have not finished a deal together yet.</source>
      <translation>你们还没有一起打完过一局。</translation>
    </message>
    <message>
      <source>Deals together: {deals}
Won by you: {won} · by {name}: {lost}</source>
      <translation>同桌 {deals} 局
你赢 {won} 局 · {name}赢 {lost} 局</translation>
    </message>
    <message>
      <source>You made no move in that deal.</source>
      <translation>那一局你还没有出过牌。</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>玩法</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>难度</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>分数</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>Classic</source>
      <translation>经典规则</translation>
    </message>
    <message>
      <source>On the table</source>
      <translation>进行中</translation>
    </message>
    <message>
      <source>practice</source>
      <translation>练习</translation>
    </message>
    <message>
      <source>coached</source>
      <translation>用过教练</translation>
    </message>
    <message>
      <source>rejoined</source>
      <translation>曾重新加入</translation>
    </message>
    <message>
      <source>counts as a drop</source>
      <translation>按认输计</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>待继续</translation>
    </message>
    <message>
      <source>Seats: {seats} · Deals: {deals}</source>
      <translation>{seats} 人桌 · 共 {deals} 局</translation>
    </message>
    <message>
      <source>Deal {number} · Turns: {turns}</source>
      <translation>牌局 {number} · {turns} 个回合</translation>
    </message>
    <message>
      <source>Reviewing…</source>
      <translation>正在复盘…</translation>
    </message>
    <message>
      <source>Turn {turn} · {grade}: your chance in the match fell from {better} to {worse}</source>
      <translation>第 {turn} 回合 · {grade}：比赛胜率从 {better} 降到 {worse}</translation>
    </message>
    <message>
      <source>Turn {turn} · A sound way to play on</source>
      <translation>第 {turn} 回合：既然要打，这步没问题</translation>
    </message>
    <message>
      <source>Turn {turn} · You made the best move</source>
      <translation>第 {turn} 回合：你走了最佳的一步</translation>
    </message>
    <message>
      <source>Turn {turn} · A good move, too close to the best to call</source>
      <translation>第 {turn} 回合：不错，与最佳选择难分高下</translation>
    </message>
    <message>
      <source>Turn {turn} · {grade}: {points} points lost</source>
      <translation>第 {turn} 回合：{grade}，损失 {points} 分</translation>
    </message>
    <message>
      <source>Luck of the deal</source>
      <translation>发牌的运气</translation>
    </message>
    <message>
      <source>Your decisions</source>
      <translation>你的决策</translation>
    </message>
    <message>
      <source>Luck of the draws</source>
      <translation>摸牌的运气</translation>
    </message>
    <message>
      <source>Expected points across the deal</source>
      <translation>本局期望得分的变化</translation>
    </message>
    <message>
      <source>The draws, and the others' play</source>
      <translation>摸牌运气和别人的打法</translation>
    </message>
    <message>
      <source>How the others fared</source>
      <translation>别人的输赢</translation>
    </message>
    <message>
      <source>Before the deal</source>
      <translation>这局之前</translation>
    </message>
    <message>
      <source>The cards dealt</source>
      <translation>起手牌</translation>
    </message>
    <message>
      <source>After the deal</source>
      <translation>这局之后</translation>
    </message>
    <message>
      <source>Your chance of winning the match, in %</source>
      <translation>你的比赛胜率（%）</translation>
    </message>
    <message>
      <source>Loose: {cards}</source>
      <translation>散牌：{cards}</translation>
    </message>
    <message>
      <source>Points: {points}</source>
      <translation>本局 {points}</translation>
    </message>
    <message>
      <source>Points: {points}. Total: {total}</source>
      <translation>本局 {points}，总计 {total}</translation>
    </message>
    <message>
      <source>Drew {card}</source>
      <translation>摸到 {card}</translation>
    </message>
    <message>
      <source>Declared</source>
      <translation>已宣告</translation>
    </message>
    <message>
      <source>Last in the deal</source>
      <translation>本局留到最后</translation>
    </message>
    <message>
      <source>Middle drop</source>
      <translation>中途认输</translation>
    </message>
    <message>
      <source>First drop</source>
      <translation>开局认输</translation>
    </message>
    <message>
      <source>Still playing</source>
      <translation>未认输</translation>
    </message>
    <message>
      <source>A loser pays at least {price}</source>
      <translation>输家至少罚 {price} 分</translation>
    </message>
    <message>
      <source>No turn: half of {points}</source>
      <translation>未摸牌：{points} 分减半</translation>
    </message>
    <message>
      <source>No pure sequence</source>
      <translation>没有纯顺</translation>
    </message>
    <message>
      <source>No second sequence</source>
      <translation>没有第二组顺子</translation>
    </message>
    <message>
      <source>You win the deal</source>
      <translation>你赢了这一局</translation>
    </message>
    <message>
      <source>{name} wins the deal</source>
      <translation>{name}赢了这一局</translation>
    </message>
    <message>
      <source>The stock ran out for the last time, and nobody declared.</source>
      <translation>暗牌库最后一次摸完，仍然无人宣告。</translation>
    </message>
    <message>
      <source>You are out, on {total}</source>
      <translation>你出局了（{total} 分）</translation>
    </message>
    <message>
      <source>You win the deal, and the match</source>
      <translation>你赢了这一局，也赢得了比赛</translation>
    </message>
    <message>
      <source>You win the deal: {points}</source>
      <translation>你赢了这一局：{points}</translation>
    </message>
    <message>
      <source>{name} is out</source>
      <translation>{name}出局</translation>
    </message>
    <message>
      <source>{count} players are out</source>
      <translation>{count} 人出局</translation>
    </message>
    <message>
      <source>The leaders are level, so one more deal between them decides.</source>
      <translation>领先者同分，由他们加赛一局定胜负。</translation>
    </message>
    <message>
      <source>That was the last deal.</source>
      <translation>这是最后一局。</translation>
    </message>
    <message>
      <source>Your show was wrong: {reason}.</source>
      <translation>你诈胡了：{reason}。</translation>
    </message>
    <message>
      <source>Your cards made a declaration, but your groups did not. A real table would have charged you {price}.</source>
      <translation>你的牌可以宣告，但摆出的分组不对。在真正的牌桌上，这会被罚 {price} 分。</translation>
    </message>
    <message>
      <source>You may rejoin once.</source>
      <translation>你可以重新加入一次。</translation>
    </message>
    <message>
      <source>You may rejoin once. Your statistics will still say {place}.</source>
      <translation>你可以重新加入一次，但统计仍记为{place}。</translation>
    </message>
    <message>
      <source>You finish {place}.</source>
      <translation>你的名次：{place}。</translation>
    </message>
    <message>
      <source>You get up {place}, on {total}</source>
      <translation>你以 {total} 分离桌，{place}</translation>
    </message>
    <message>
      <source>That includes {price} for the deal that you left.</source>
      <translation>其中已扣除中途离开这局的 {price} 分。</translation>
    </message>
    <message>
      <source>You win the match</source>
      <translation>你赢得了比赛</translation>
    </message>
    <message>
      <source>{name} wins the match</source>
      <translation>{name}赢得了比赛</translation>
    </message>
    <message>
      <source>You rejoined, so your statistics say {place}.</source>
      <translation>你重新加入过，所以统计记为{place}。</translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation>入门</translation>
    </message>
    <message>
      <source>Casual</source>
      <translation>休闲</translation>
    </message>
    <message>
      <source>Strong</source>
      <translation>高手</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>专家</translation>
    </message>
    <message>
      <source>Mixed</source>
      <translation>混合</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>胜</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>负</translation>
    </message>
    <message>
      <source>Dropped</source>
      <translation>认输</translation>
    </message>
    <message>
      <source>Void</source>
      <translation>流局</translation>
    </message>
    <message>
      <source>Abandoned</source>
      <translation>已放弃</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>未完成</translation>
    </message>
    <message>
      <source>ace</source>
      <translation>A</translation>
    </message>
    <message>
      <source>jack</source>
      <translation>J</translation>
    </message>
    <message>
      <source>queen</source>
      <translation>Q</translation>
    </message>
    <message>
      <source>king</source>
      <translation>K</translation>
    </message>
    <message>
      <source>spades</source>
      <translation>黑桃</translation>
    </message>
    <message>
      <source>hearts</source>
      <translation>红桃</translation>
    </message>
    <message>
      <source>clubs</source>
      <translation>梅花</translation>
    </message>
    <message>
      <source>diamonds</source>
      <translation>方块</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <translation>{suit}{rank}</translation>
    </message>
    <message>
      <source>Sequence</source>
      <translation>非纯顺</translation>
    </message>
    <message>
      <source>Set</source>
      <translation>同点数组</translation>
    </message>
    <message>
      <source>{points} points</source>
      <translation>{points} 分</translation>
    </message>
    <message>
      <source>needs a pure sequence</source>
      <translation>还需要纯顺</translation>
    </message>
    <message>
      <source>needs a 2nd sequence</source>
      <translation>还需要第二组顺子</translation>
    </message>
    <message>
      <source>Computer</source>
      <translation>电脑</translation>
    </message>
    <message>
      <source>1st</source>
      <translation>第1名</translation>
    </message>
    <message>
      <source>2nd</source>
      <translation>第2名</translation>
    </message>
    <message>
      <source>3rd</source>
      <translation>第3名</translation>
    </message>
    <message>
      <source>4th</source>
      <translation>第4名</translation>
    </message>
    <message>
      <source>5th</source>
      <translation>第5名</translation>
    </message>
    <message>
      <source>6th</source>
      <translation>第6名</translation>
    </message>
    <message>
      <source>{place} of {seats}</source>
      <translation>{place}（共{seats}人）</translation>
    </message>
    <message>
      <source>Pool {limit}</source>
      <translation>淘汰制 {limit}</translation>
    </message>
    <message>
      <source>{count} Deals</source>
      <translation>定局制 {count} 局</translation>
    </message>
    <message>
      <source>Points table</source>
      <translation>积分桌</translation>
    </message>
    <message>
      <source>Points, one deal</source>
      <translation>积分制（单局）</translation>
    </message>
    <message>
      <source>The open pile was shuffled into a new stock</source>
      <translation>明弃牌堆已重洗，作为新的暗牌库</translation>
    </message>
    <message>
      <source>You made a wrong show</source>
      <translation>你诈胡了</translation>
    </message>
    <message>
      <source>{name} drew from the stock</source>
      <translation>{name}从暗牌库摸牌</translation>
    </message>
    <message>
      <source>{name} took {card}</source>
      <translation>{name}拿走 {card}</translation>
    </message>
    <message>
      <source>{name} discarded {card}</source>
      <translation>{name}打出 {card}</translation>
    </message>
    <message>
      <source>{name} declared with {card}</source>
      <translation>{name}打出 {card} 并宣告</translation>
    </message>
    <message>
      <source>{name} dropped</source>
      <translation>{name}认输了</translation>
    </message>
    <message>
      <source>{name} made a wrong show</source>
      <translation>{name}诈胡了</translation>
    </message>
    <message>
      <source>The deal is over</source>
      <translation>本局已经结束</translation>
    </message>
    <message>
      <source>A wrong show: {reason}</source>
      <translation>诈胡：{reason}</translation>
    </message>
    <message>
      <source>You are out of the match. Watch, or press Skip</source>
      <translation>本场你已出局。可以观战，或点“跳过”</translation>
    </message>
    <message>
      <source>You dropped. Watch, or press Skip</source>
      <translation>你已认输。可以观战，或点“跳过”</translation>
    </message>
    <message>
      <source>{name} is playing</source>
      <translation>轮到{name}</translation>
    </message>
    <message>
      <source>{name} is playing. Click the table to hurry</source>
      <translation>轮到{name}。点一下牌桌可以加快</translation>
    </message>
    <message>
      <source>The computer's turn</source>
      <translation>轮到电脑</translation>
    </message>
    <message>
      <source>The computer's turn. You can sort your cards meanwhile</source>
      <translation>轮到电脑。你可以趁机理牌</translation>
    </message>
    <message>
      <source>Your turn: draw from the stock. A discarded wild cannot be taken</source>
      <translation>轮到你：从暗牌库摸牌。打出的百搭不能拿</translation>
    </message>
    <message>
      <source>Your turn: draw. One card is left, and after it the deal is void</source>
      <translation>轮到你摸牌：暗牌库只剩一张，摸完不胡即流局</translation>
    </message>
    <message>
      <source>Your turn: draw</source>
      <translation>轮到你：摸牌</translation>
    </message>
    <message>
      <source>Your turn: draw from the stock or the open pile</source>
      <translation>轮到你：从暗牌库或明弃牌堆摸一张牌</translation>
    </message>
    <message>
      <source>You can win! Drag a card marked “Win” to Finish, or press Declare</source>
      <translation>可以胡了！把标有“胡”的牌拖到宣告位，或点“宣告”</translation>
    </message>
    <message>
      <source>Your turn: the stock is empty, so your discard makes the deal void</source>
      <translation>轮到你：暗牌库已空，弃牌后即流局</translation>
    </message>
    <message>
      <source>Your turn: discard</source>
      <translation>轮到你：弃牌</translation>
    </message>
    <message>
      <source>Your turn: drag a card to the open pile, or select it and press Discard</source>
      <translation>轮到你：把一张牌拖到明弃牌堆，或选中后按“弃牌”</translation>
    </message>
    <message>
      <source>Penalty: {price}, half of {full}</source>
      <translation>罚分 {price}（{full} 减半）</translation>
    </message>
    <message>
      <source>Penalty: {price}, if regrouped</source>
      <translation>罚分 {price}（按最省的分组）</translation>
    </message>
    <message>
      <source>Penalty: {price}</source>
      <translation>罚分 {price}</translation>
    </message>
    <message>
      <source>Today: {points}</source>
      <translation>今日：{points}</translation>
    </message>
    <message>
      <source>Pools won: {won} of {pools}</source>
      <translation>淘汰制：{pools} 场赢 {won} 场</translation>
    </message>
    <message>
      <source>Match {number}</source>
      <translation>比赛 {number}</translation>
    </message>
    <message>
      <source>Deal {number}</source>
      <translation>牌局 {number}</translation>
    </message>
    <message>
      <source>Indian Rummy</source>
      <translation>印度拉米</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>学习</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>练习局</translation>
    </message>
    <message>
      <source>There is no player called {name}. Choose from {names}.</source>
      <translation>没有名为 {name} 的玩家。可选：{names}。</translation>
    </message>
    <message>
      <source>there is no pure sequence</source>
      <translation>没有纯顺</translation>
    </message>
    <message>
      <source>there is no second sequence</source>
      <translation>没有第二组顺子</translation>
    </message>
    <message>
      <source>{cards} could not be melded</source>
      <translation>{cards} 无法成组</translation>
    </message>
    <message>
      <source>Select only one card.</source>
      <translation>请只选一张牌。</translation>
    </message>
    <message>
      <source>{card} or {other}? Move back to {card}, or press Escape to unselect it.</source>
      <translation>是 {card} 还是 {other}？请移回 {card}，或按 Esc 取消选中。</translation>
    </message>
    <message>
      <source>Select one card first.</source>
      <translation>请先选中一张牌。</translation>
    </message>
    <message>
      <source>Only one card can go. Drag it by itself.</source>
      <translation>一次只能打出一张牌，请单独拖动它。</translation>
    </message>
    <message>
      <source>A new deal means dropping this one. It costs {price} points.</source>
      <translation>重新发牌就要认输，会输 {price} 分。</translation>
    </message>
    <message>
      <source>Keep playing</source>
      <translation>继续玩</translation>
    </message>
    <message>
      <source>Practise from the file</source>
      <translation>从文件的局面练习</translation>
    </message>
    <message>
      <source>Resume my deal</source>
      <translation>继续我的牌局</translation>
    </message>
    <message>
      <source>This is your own deal, and it has moved on. Practising marks it as coached.</source>
      <translation>这是你自己的牌局，保存之后又有了进展。用它练习，该局会记为用过教练。</translation>
    </message>
    <message>
      <source>That result stands. Go back in a practice copy? Your match waits, marked as coached.</source>
      <translation>这一局的结果不变。要另开练习局悔牌吗？比赛会保留，但记为用过教练。</translation>
    </message>
    <message>
      <source>That deal is over, and its result stands. Go back in a practice copy?</source>
      <translation>这局已经结束，结果不会改变。要另开一份练习回到那一步吗？</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>去练习</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Drop out of this deal? It costs {price} points.</source>
      <translation>要认输吗？你将输 {price} 分。</translation>
    </message>
    <message>
      <source>Drop out of this deal? It costs {price}, and takes you to {total}.</source>
      <translation>要认输吗？罚 {price} 分，你的总分将到 {total}。</translation>
    </message>
    <message>
      <source>Dropping costs {price} points, and puts you out of the match.</source>
      <translation>认输要罚 {price} 分，本场比赛你就出局了。</translation>
    </message>
    <message>
      <source>Show your hand? A wrong show costs {price} points.</source>
      <translation>要亮牌吗？诈胡罚 {price} 分。</translation>
    </message>
    <message>
      <source>Discard anyway</source>
      <translation>仍然弃牌</translation>
    </message>
    <message>
      <source>You can win now by declaring. Discard without declaring?</source>
      <translation>你现在宣告就能获胜。仍要弃牌而不宣告吗？</translation>
    </message>
    <message>
      <source>{card} is wild, and the computer could take it. Discard it?</source>
      <translation>{card} 是百搭，电脑可能会拿走它。要打出吗？</translation>
    </message>
    <message>
      <source>{card} is wild. Discard it?</source>
      <translation>{card} 是百搭。要打出吗？</translation>
    </message>
    <message>
      <source>Keep it</source>
      <translation>留着</translation>
    </message>
    <message>
      <source>Keep my move</source>
      <translation>坚持这一步</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>给我看看</translation>
    </message>
    <message>
      <source>Think again</source>
      <translation>再想想</translation>
    </message>
    <message>
      <source>The deal on the table is damaged, and cannot be resumed.</source>
      <translation>桌上的牌局已损坏，无法继续。</translation>
    </message>
    <message>
      <source>The history cannot be read: {reason}.</source>
      <translation>无法读取历史记录：{reason}。</translation>
    </message>
    <message>
      <source>Finding a position…</source>
      <translation>正在出题…</translation>
    </message>
    <message>
      <source>Not quite. You will meet this one again</source>
      <translation>不对，这道题以后还会再出</translation>
    </message>
    <message>
      <source>Right!</source>
      <translation>答对了！</translation>
    </message>
    <message>
      <source>Close enough, but not the best</source>
      <translation>可以，但不是最佳</translation>
    </message>
    <message>
      <source>{right} of {count} right</source>
      <translation>答对 {right}/{count} 题</translation>
    </message>
    <message>
      <source>From your own play</source>
      <translation>来自你自己的牌局</translation>
    </message>
    <message>
      <source>A fresh position</source>
      <translation>新题</translation>
    </message>
    <message>
      <source>You have met this one before</source>
      <translation>你做过这道题</translation>
    </message>
    <message>
      <source>Turn {turn}</source>
      <translation>第 {turn} 回合</translation>
    </message>
    <message>
      <source>Well done. The tempting move was “{move}”. {cost}</source>
      <translation>答对了。如果选“{move}”呢？{cost}</translation>
    </message>
    <message>
      <source>You chose “{move}”. {cost}</source>
      <translation>你选了“{move}”。{cost}</translation>
    </message>
    <message>
      <source>None of your own are left for now. These are fresh.</source>
      <translation>你自己的错题暂时做完了，下面是新题。</translation>
    </message>
    <message>
      <source>Press Next to go on.</source>
      <translation>按“下一步”继续。</translation>
    </message>
    <message>
      <source>Which card goes?</source>
      <translation>弃哪张牌？</translation>
    </message>
    <message>
      <source>Draw, take or drop?</source>
      <translation>摸暗牌、拿明牌，还是认输？</translation>
    </message>
    <message>
      <source>Draw or take?</source>
      <translation>摸牌还是拿牌？</translation>
    </message>
    <message>
      <source>Click cards to select them, then press Group</source>
      <translation>点选几张牌，再按“成组”</translation>
    </message>
    <message>
      <source>Not quite. {why}</source>
      <translation>不太对。{why}</translation>
    </message>
    <message>
      <source>Give one card as the indicator: the one that sets the wilds.</source>
      <translation>请给出一张百搭指示牌，即决定百搭的那张牌。</translation>
    </message>
    <message>
      <source>Give one open card: the top of the open pile.</source>
      <translation>请给出一张明牌，即明弃牌堆最上面的那张。</translation>
    </message>
    <message>
      <source>Stay out</source>
      <translation>不再加入</translation>
    </message>
    <message>
      <source>Stay out of this Pool? You cannot rejoin later.</source>
      <translation>确定不再加入这场淘汰赛吗？之后就不能重新加入了。</translation>
    </message>
    <message>
      <source>Back to the match</source>
      <translation>回到比赛</translation>
    </message>
    <message>
      <source>Getting up from the Points table in mid-deal is a drop. It costs {price}.</source>
      <translation>一局没打完就离开积分桌，算作认输，罚 {price} 分。</translation>
    </message>
    <message>
      <source>Get up</source>
      <translation>离桌</translation>
    </message>
    <message>
      <source>Abandon it</source>
      <translation>放弃比赛</translation>
    </message>
    <message>
      <source>Abandon your unfinished match? It counts as the place where you first went out, and its open deal costs {price}.</source>
      <translation>放弃还没打完的比赛吗？名次按你第一次出局时计算，进行中的这局罚 {price} 分。</translation>
    </message>
    <message>
      <source>Abandon your unfinished match? It counts as the place where you first went out.</source>
      <translation>放弃还没打完的比赛吗？名次按你第一次出局时计算。</translation>
    </message>
    <message>
      <source>Abandon your unfinished match? It counts as last place, and its open deal costs {price}.</source>
      <translation>放弃还没打完的比赛吗？会记为最后一名，进行中的这局罚 {price} 分。</translation>
    </message>
    <message>
      <source>Abandon your unfinished match? It counts as last place.</source>
      <translation>放弃还没打完的比赛吗？会记为最后一名。</translation>
    </message>
    <message>
      <source>Your match waits. The button at the top takes you back.</source>
      <translation>比赛已为你保留，点上方的按钮即可回去。</translation>
    </message>
    <message>
      <source>Your own deal was waiting, so it comes first.</source>
      <translation>你还有一局没打完，先接着打。</translation>
    </message>
    <message>
      <source>Your own game has these cards, so it now counts as coached.</source>
      <translation>你没打完的那局用的就是这副牌，所以它记为用过教练。</translation>
    </message>
    <message>
      <source>Your move is taken back. This deal now counts as coached.</source>
      <translation>已悔牌。本局记为用过教练。</translation>
    </message>
    <message>
      <source>The result stands. From here on, this is practice.</source>
      <translation>原来的结果不变，接下来是练习局。</translation>
    </message>
    <message>
      <source>Your draw is taken back. You have seen a card, so a drop must wait for your next turn.</source>
      <translation>已悔牌。你已经看过一张牌，要认输得等下一回合。</translation>
    </message>
    <message>
      <source>This level is for Classic. A match keeps its own.</source>
      <translation>这个难度用于经典规则，比赛的难度不变。</translation>
    </message>
    <message>
      <source>The new level starts with the next deal.</source>
      <translation>新难度从下一局开始生效。</translation>
    </message>
    <message>
      <source>Your cards now stay where you put them. See the Hand menu.</source>
      <translation>你的牌现在会留在你放的位置。可在“手牌”菜单中更改。</translation>
    </message>
    <message>
      <source>No backup could be made: {reason}.</source>
      <translation>无法备份：{reason}。</translation>
    </message>
    <message>
      <source>{file} cannot be opened. {reason}</source>
      <translation>无法打开 {file}。{reason}</translation>
    </message>
    <message>
      <source>{file} cannot be saved. {reason}</source>
      <translation>无法保存 {file}。{reason}</translation>
    </message>
    <message>
      <source>It is a folder, a pipe or a device, and not a file.</source>
      <translation>它是文件夹、管道或设备，不是文件。</translation>
    </message>
    <message>
      <source>There is no such file.</source>
      <translation>找不到该文件。</translation>
    </message>
    <message>
      <source>It has {count} moves, and the limit is {most}.</source>
      <translation>它有 {count} 步，而上限是 {most} 步。</translation>
    </message>
    <message>
      <source>It is over 1 MB, far too large for a saved deal.</source>
      <translation>文件超过 1 MB，远大于保存的牌局。</translation>
    </message>
    <message>
      <source>It cannot be read: {cause}.</source>
      <translation>无法读取：{cause}。</translation>
    </message>
    <message>
      <source>It is empty.</source>
      <translation>文件是空的。</translation>
    </message>
    <message>
      <source>It is damaged or cut short at line {line}, or is not a saved deal.</source>
      <translation>文件在第 {line} 行损坏或被截断，或者它不是保存的牌局。</translation>
    </message>
    <message>
      <source>It is not UTF-8 text.</source>
      <translation>它不是 UTF-8 文本。</translation>
    </message>
    <message>
      <source>the saved deals belong to a newer version of the game</source>
      <translation>已保存的牌局属于更新版本的游戏</translation>
    </message>
    <message>
      <source>{file} is damaged</source>
      <translation>{file} 已损坏</translation>
    </message>
    <message>
      <source>another program has locked {file}</source>
      <translation>另一个程序锁定了 {file}</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>磁盘已满</translation>
    </message>
    <message>
      <source>{file} is a folder</source>
      <translation>{file} 是文件夹</translation>
    </message>
    <message>
      <source>{folder} cannot be written to</source>
      <translation>无法写入 {folder}</translation>
    </message>
    <message>
      <source>{file} cannot be used ({reason})</source>
      <translation>无法使用 {file}（{reason}）</translation>
    </message>
    <message>
      <source>Damaged drills left out: {count}.</source>
      <translation>已略过损坏的练习题：{count} 道。</translation>
    </message>
    <message>
      <source>The file of saved deals was damaged. Deals recovered from it: {read}. From backups: {restored}. Any others are lost.

The damaged file is kept here: {path}</source>
      <translation>保存牌局的文件已损坏。从中恢复了 {read} 局，从备份恢复了 {restored} 局。如果还有其他牌局，则已丢失。

损坏的文件保留在：{path}</translation>
    </message>
    <message>
      <source>That deal is damaged, and cannot be opened.</source>
      <translation>该牌局已损坏，无法打开。</translation>
    </message>
    <message>
      <source>The history cannot be cleared: {reason}.</source>
      <translation>无法清空历史记录：{reason}。</translation>
    </message>
    <message>
      <source>Damaged deals left out of the history: {count}.</source>
      <translation>有 {count} 局已损坏，未列入历史记录。</translation>
    </message>
    <message>
      <source>it is the game's own store</source>
      <translation>那是游戏自己的存档</translation>
    </message>
    <message>
      <source>The history cannot be exported: {reason}.</source>
      <translation>无法导出历史记录：{reason}。</translation>
    </message>
    <message>
      <source>The history cannot be imported: {reason}.</source>
      <translation>无法导入历史记录：{reason}。</translation>
    </message>
    <message>
      <source>It was saved by a newer version of the game. Update to open it.</source>
      <translation>它由更新版本的游戏保存，请升级后再打开。</translation>
    </message>
    <message>
      <source>It is damaged, or is not an exported history.</source>
      <translation>它已损坏，或者不是导出的历史记录。</translation>
    </message>
    <message>
      <source>About</source>
      <translation>关于</translation>
    </message>
    <message>
      <source>13-card Indian Rummy. The game makes no network connection.</source>
      <translation>13 张牌的印度拉米。本游戏不会连接网络。</translation>
    </message>
    <message>
      <source>Built with Qt {version} and PySide6, under the LGPL v3.</source>
      <translation>基于 Qt {version} 和 PySide6 构建，二者采用 LGPL v3 许可。</translation>
    </message>
    <message>
      <source>A model made the translations, and no native speaker has read them.</source>
      <translation>译文由模型翻译，尚未经母语者审读。</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>许可声明</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Saved as {file}</source>
      <translation>已保存为 {file}</translation>
    </message>
    <message>
      <source>Open a deal</source>
      <translation>打开牌局</translation>
    </message>
    <message>
      <source>Rummy deals</source>
      <translation>拉米牌局</translation>
    </message>
    <message>
      <source>Save this deal</source>
      <translation>保存本局</translation>
    </message>
    <message>
      <source>Export the history</source>
      <translation>导出历史记录</translation>
    </message>
    <message>
      <source>Rummy histories</source>
      <translation>拉米历史记录</translation>
    </message>
    <message>
      <source>Import a history</source>
      <translation>导入历史记录</translation>
    </message>
    <message>
      <source>Deals and matches exported to {file}: {count}.</source>
      <translation>已把 {count} 条牌局和比赛记录导出到 {file}。</translation>
    </message>
    <message>
      <source>Play a deal by number</source>
      <translation>按编号开局</translation>
    </message>
    <message>
      <source>The deal's number. It is practice, and does not count.</source>
      <translation>请输入牌局编号。这是练习局，不计入统计。</translation>
    </message>
    <message>
      <source>Copied the number {number}</source>
      <translation>已复制编号 {number}</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>Still to be finished: {count}. The history can resume them.</source>
      <translation>其中 {count} 条还没打完，可以在历史记录里接着打。</translation>
    </message>
    <message>
      <source>Played further in the file, and updated: {count}.</source>
      <translation>有 {count} 条记录在文件里打得更靠后，已经更新。</translation>
    </message>
    <message>
      <source>{names}: played on both computers. The file's copy counts.</source>
      <translation>{names}：两台电脑上的打法不同，以文件里的为准。</translation>
    </message>
    <message>
      <source>{names}: played on both computers. The copy here counts.</source>
      <translation>{names}：两台电脑上的打法不同，以本机的为准。</translation>
    </message>
    <message>
      <source>A result stands, and otherwise the later play counts. The other copy is kept in the history as practice.</source>
      <translation>已经打出的结果不变；都没打完时，以后打的为准。另一份作为练习局留在历史记录里。</translation>
    </message>
    <message>
      <source>Your table now shows what the file had.</source>
      <translation>牌桌已按文件里的进度更新。</translation>
    </message>
    <message>
      <source>Deals and matches added to the history: {count}.</source>
      <translation>历史记录新增了 {count} 条牌局和比赛记录。</translation>
    </message>
    <message>
      <source>Something went wrong inside the game. You can carry on playing.

The details are in this file: {path}</source>
      <translation>游戏内部出了问题，你可以继续玩。

详细信息在这个文件里：{path}</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>玩法说明</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>目录</translation>
    </message>
    <message>
      <source>History and statistics</source>
      <translation>历史记录与统计</translation>
    </message>
    <message>
      <source>History</source>
      <translation>历史记录</translation>
    </message>
    <message>
      <source>Classic statistics</source>
      <translation>经典统计</translation>
    </message>
    <message>
      <source>Match statistics</source>
      <translation>比赛统计</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>记分板</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>回放</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>复盘</translation>
    </message>
    <message>
      <source>Play it again</source>
      <translation>重打此局</translation>
    </message>
    <message>
      <source>Clear the history…</source>
      <translation>清空历史记录…</translation>
    </message>
    <message>
      <source>Reading the history…</source>
      <translation>正在读取历史记录…</translation>
    </message>
    <message>
      <source>Delete every past deal and all statistics? This cannot be undone.</source>
      <translation>删除所有过去的牌局和全部统计吗？此操作无法撤销。</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>New match</source>
      <translation>新比赛</translation>
    </message>
    <message>
      <source>Optional</source>
      <translation>可不填</translation>
    </message>
    <message>
      <source>Judge my own hand</source>
      <translation>自己判断手牌</translation>
    </message>
    <message>
      <source>As at a real table: no labels, Arrange, penalty, list of discards or Hint button. You may show any hand, and a wrong show costs {price}.</source>
      <translation>和真正的牌桌一样：没有标签、理牌、罚分、弃牌记录和提示按钮。任何手牌都可以亮，诈胡罚 {price} 分。</translation>
    </message>
    <message>
      <source>Seats</source>
      <translation>人数</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>你的名字</translation>
    </message>
    <message>
      <source>Matches use Club rules: anyone may drop, a discarded wild cannot be taken, and an empty stock is refilled.</source>
      <translation>比赛采用俱乐部规则：人人都可以认输，打出的百搭不能拿，暗牌库摸完会重洗弃牌堆。</translation>
    </message>
    <message>
      <source>A match's number. It is practice.</source>
      <translation>比赛编号（算作练习）</translation>
    </message>
    <message>
      <source>By number…</source>
      <translation>按编号…</translation>
    </message>
    <message>
      <source>Sit down</source>
      <translation>入座</translation>
    </message>
    <message>
      <source>The losers pay each deal's winner. Stay as long as you like.</source>
      <translation>每局输家付分给赢家，想打多久就打多久。</translation>
    </message>
    <message>
      <source>Reach {limit} points and you are out. The last one in wins.</source>
      <translation>累计到 {limit} 分就出局，留到最后的人获胜。</translation>
    </message>
    <message>
      <source>Losers pay the winner in chips. Most chips after {count} deals wins.</source>
      <translation>输家向赢家付筹码，{count} 局后筹码最多的人获胜。</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>出牌记录</translation>
    </message>
    <message>
      <source>The stock, fixed before the first move. Drawn cards are dimmed</source>
      <translation>暗牌库在第一步之前就已确定。已摸走的牌显示为暗色</translation>
    </message>
    <message>
      <source>Open pile, top card last</source>
      <translation>明弃牌堆（顶牌在最后）</translation>
    </message>
    <message>
      <source>The computer's hand</source>
      <translation>电脑的手牌</translation>
    </message>
    <message>
      <source>The expert's hand</source>
      <translation>专家的手牌</translation>
    </message>
    <message>
      <source>Your hand</source>
      <translation>你的手牌</translation>
    </message>
    <message>
      <source>Indicator: {card}. Wild rank: {rank}</source>
      <translation>百搭指示牌：{card}。百搭点数：{rank}</translation>
    </message>
    <message>
      <source>‹ Previous</source>
      <translation>‹ 上一步</translation>
    </message>
    <message>
      <source>Next ›</source>
      <translation>下一步 ›</translation>
    </message>
    <message>
      <source>As dealt</source>
      <translation>发牌后</translation>
    </message>
    <message>
      <source>‹ Scores</source>
      <translation>‹ 记分板</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>总计</translation>
    </message>
    <message>
      <source>Today's deal {place}</source>
      <translation>今日牌局 {place}</translation>
    </message>
    <message>
      <source>Back to my own deal</source>
      <translation>回到我的牌局</translation>
    </message>
    <message>
      <source>Today's deals</source>
      <translation>今日牌局</translation>
    </message>
    <message>
      <source>The same five for everyone. Your record is not affected.</source>
      <translation>人人都是这五局，不计入战绩。</translation>
    </message>
    <message>
      <source>Click your result to see where the expert differs, or its result to watch it play.</source>
      <translation>点你的成绩，看专家哪几手跟你不同；点专家的成绩，看它怎么打。</translation>
    </message>
    <message>
      <source>* With help</source>
      <translation>* 用过提示或悔牌</translation>
    </message>
    <message>
      <source>Seen so far</source>
      <translation>已见的牌</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>教练</translation>
    </message>
    <message>
      <source>Drills</source>
      <translation>练习题</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>Type them like 4H 5H 6H QS JK, or click them below</source>
      <translation>像 4H 5H 6H QS JK 这样输入，或在下方点选</translation>
    </message>
    <message>
      <source>Your cards</source>
      <translation>你的手牌</translation>
    </message>
    <message>
      <source>Wild indicator</source>
      <translation>百搭指示牌</translation>
    </message>
    <message>
      <source>Open card</source>
      <translation>明牌</translation>
    </message>
    <message>
      <source>It is my first turn</source>
      <translation>这是我的第一个回合</translation>
    </message>
    <message>
      <source>I have drawn</source>
      <translation>我已摸牌</translation>
    </message>
    <message>
      <source>Ask the coach</source>
      <translation>问教练</translation>
    </message>
    <message>
      <source>‹ Learn</source>
      <translation>‹ 学习</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>清空</translation>
    </message>
    <message>
      <source>Remove the last</source>
      <translation>删掉最后一张</translation>
    </message>
    <message>
      <source>Set up a hand</source>
      <translation>摆一手牌</translation>
    </message>
    <message>
      <source>Your cards: {count} of {wanted}</source>
      <translation>你的手牌：{count} 张，共需 {wanted} 张</translation>
    </message>
    <message>
      <source>Now the indicator: the card turned up to set the wilds.</source>
      <translation>再选百搭指示牌，即翻开来决定百搭的那张。</translation>
    </message>
    <message>
      <source>Last, the top card of the open pile. Then ask the coach.</source>
      <translation>最后选明弃牌堆最上面的那张，然后请教教练。</translation>
    </message>
    <message>
      <source>The coach is thinking…</source>
      <translation>教练正在思考…</translation>
    </message>
    <message>
      <source>Change the cards</source>
      <translation>修改牌面</translation>
    </message>
    <message>
      <source>Back to the game</source>
      <translation>返回游戏</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>课程</translation>
    </message>
    <message>
      <source>Your mistakes: {count}</source>
      <translation>你的错题：{count}</translation>
    </message>
    <message>
      <source>A mix of all</source>
      <translation>混合练习</translation>
    </message>
    <message>
      <source>Lesson {lesson} of {lessons} · step {step} of {steps}</source>
      <translation>第 {lesson} 课，共 {lessons} 课 · 第 {step} 步，共 {steps} 步</translation>
    </message>
    <message>
      <source>Next lesson</source>
      <translation>下一课</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>Your play</source>
      <translation>你的水平</translation>
    </message>
    <message>
      <source>A rating needs {least} deals, and you have {count}. Moves after a hint do not count.</source>
      <translation>满 {least} 局才有评分，目前计入的有 {count} 局。用了提示之后的出牌不计入。</translation>
    </message>
    <message>
      <source>Out of 100; likely {low} to {high}. Over {deals} deals, a decision cost you {loss} points.</source>
      <translation>满分 100，大约在 {low} 到 {high} 之间。最近 {deals} 局，每次决策平均损失 {loss} 分。</translation>
    </message>
    <message>
      <source>Costs you most: {theme}, {points} points a deal</source>
      <translation>失分最多：{theme}，每局 {points} 分</translation>
    </message>
    <message>
      <source>With the tutor on, a deal counts as coached, and is not rated.</source>
      <translation>开着教练提醒打的牌局会记为用过教练，不计入评分。</translation>
    </message>
    <message>
      <source>Play Classic</source>
      <translation>打经典牌局</translation>
    </message>
    <message>
      <source>New deal</source>
      <translation>新的一局</translation>
    </message>
    <message>
      <source>Deals are not being saved: {reason}.</source>
      <translation>牌局目前没有保存：{reason}。</translation>
    </message>
    <message>
      <source>Your latest moves are not saved: {reason}.</source>
      <translation>最近几步还没有保存：{reason}。</translation>
    </message>
    <message>
      <source>Quit anyway</source>
      <translation>仍然关闭</translation>
    </message>
    <message>
      <source>Save as…</source>
      <translation>另存为…</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>游戏(&amp;G)</translation>
    </message>
    <message>
      <source>Deal again</source>
      <translation>再来一局</translation>
    </message>
    <message>
      <source>New match…</source>
      <translation>新比赛…</translation>
    </message>
    <message>
      <source>Next deal</source>
      <translation>下一局</translation>
    </message>
    <message>
      <source>Rejoin</source>
      <translation>重新加入</translation>
    </message>
    <message>
      <source>Final standings</source>
      <translation>最终排名</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>再比一场</translation>
    </message>
    <message>
      <source>Last deal</source>
      <translation>上一局</translation>
    </message>
    <message>
      <source>Get up from the table</source>
      <translation>离开牌桌</translation>
    </message>
    <message>
      <source>Abandon the match…</source>
      <translation>放弃比赛…</translation>
    </message>
    <message>
      <source>Play a deal by number…</source>
      <translation>按编号开局…</translation>
    </message>
    <message>
      <source>Copy the deal's number</source>
      <translation>复制牌局编号</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <source>Replay this deal</source>
      <translation>回放本局</translation>
    </message>
    <message>
      <source>Review this deal</source>
      <translation>复盘本局</translation>
    </message>
    <message>
      <source>Export the history…</source>
      <translation>导出历史记录…</translation>
    </message>
    <message>
      <source>Import a history…</source>
      <translation>导入历史记录…</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>关闭游戏</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>出牌(&amp;P)</translation>
    </message>
    <message>
      <source>Take the open card</source>
      <translation>拿明牌</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>弃牌</translation>
    </message>
    <message>
      <source>Declare</source>
      <translation>宣告</translation>
    </message>
    <message>
      <source>Drop</source>
      <translation>认输</translation>
    </message>
    <message>
      <source>Skip to the result</source>
      <translation>跳到结果</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>跳过</translation>
    </message>
    <message>
      <source>Take back my last move</source>
      <translation>悔牌</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>H&amp;and</source>
      <translation>手牌(&amp;A)</translation>
    </message>
    <message>
      <source>Undo arranging</source>
      <translation>撤销理牌</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Arrange</source>
      <translation>理牌</translation>
    </message>
    <message>
      <source>Show the cheapest grouping</source>
      <translation>摆出罚分最少的分组</translation>
    </message>
    <message>
      <source>Sort by suit</source>
      <translation>按花色排序</translation>
    </message>
    <message>
      <source>By suit</source>
      <translation>按花色</translation>
    </message>
    <message>
      <source>Sort by rank</source>
      <translation>按点数排序</translation>
    </message>
    <message>
      <source>By rank</source>
      <translation>按点数</translation>
    </message>
    <message>
      <source>Select the card in focus</source>
      <translation>选中焦点所在的牌</translation>
    </message>
    <message>
      <source>Group the selected cards</source>
      <translation>将选中的牌成组</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>成组</translation>
    </message>
    <message>
      <source>Move the card left</source>
      <translation>把牌左移</translation>
    </message>
    <message>
      <source>Move the card right</source>
      <translation>把牌右移</translation>
    </message>
    <message>
      <source>&amp;Settings</source>
      <translation>设置(&amp;S)</translation>
    </message>
    <message>
      <source>Hide the panel</source>
      <translation>收起侧栏</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>Show the introduction</source>
      <translation>显示入门介绍</translation>
    </message>
    <message>
      <source>Tutor: stop me before a costly move</source>
      <translation>教练提醒：出昏招前拦住我</translation>
    </message>
    <message>
      <source>Arrange after every draw</source>
      <translation>每次摸牌后自动理牌</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>慢</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>正常</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>快</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>关</translation>
    </message>
    <message>
      <source>Animation</source>
      <translation>动画</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>音效</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>静音</translation>
    </message>
    <message>
      <source>Quiet</source>
      <translation>小</translation>
    </message>
    <message>
      <source>Loud</source>
      <translation>大</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Same as the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>Four-colour deck</source>
      <translation>四色牌</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>高对比度</translation>
    </message>
    <message>
      <source>Ask before discarding a wild</source>
      <translation>弃百搭前先询问</translation>
    </message>
    <message>
      <source>Drop ({price})</source>
      <translation>认输（{price}）</translation>
    </message>
    <message>
      <source>Show the panel</source>
      <translation>展开侧栏</translation>
    </message>
    <message>
      <source>Hide panel</source>
      <translation>收起侧栏</translation>
    </message>
    <message>
      <source>Show panel</source>
      <translation>展开侧栏</translation>
    </message>
    <message>
      <source>Practice: not counted</source>
      <translation>练习局：不计入统计</translation>
    </message>
    <message>
      <source>Try again from here</source>
      <translation>从这里重试</translation>
    </message>
    <message>
      <source>Next difference</source>
      <translation>下一处不同</translation>
    </message>
    <message>
      <source>Next slip</source>
      <translation>下一处失误</translation>
    </message>
    <message>
      <source>The expert, with your cards: {points}</source>
      <translation>专家用同一手牌：{points}</translation>
    </message>
    <message>
      <source>dealt</source>
      <translation>发牌</translation>
    </message>
    <message>
      <source>result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>The expert agrees with every move that you made.</source>
      <translation>你的每一步都和专家想的一样。</translation>
    </message>
    <message>
      <source>Wins this deal {share}%</source>
      <translation>本局胜率 {share}%</translation>
    </message>
    <message>
      <source>Wins this deal {share}% · a loss costs {lost}</source>
      <translation>本局胜率 {share}% · 输了约罚 {lost} 分</translation>
    </message>
    <message>
      <source>Wins {share}% · a win brings {won} · a loss costs {lost}</source>
      <translation>胜率 {share}% · 赢了得 {won} 分 · 输了扣 {lost} 分</translation>
    </message>
    <message>
      <source>A gap this small is within the coach's error.</source>
      <translation>这么小的差别在教练的误差之内。</translation>
    </message>
    <message>
      <source>“{move}” scores a little higher. When it is this close, the coach advises the move with the plainer reason.</source>
      <translation>“{move}”的得分略高。差别这么小的时候，教练会推荐道理更好懂的那一步。</translation>
    </message>
    <message>
      <source>More</source>
      <translation>详情</translation>
    </message>
    <message>
      <source>Play it out</source>
      <translation>模拟对比</translation>
    </message>
    <message>
      <source>Your chance of winning the match after each move</source>
      <translation>每种打法对应的比赛胜率</translation>
    </message>
    <message>
      <source>Expected points if you play on well. Opponent: {level}</source>
      <translation>后续不失误时的平均得分。对手：{level}</translation>
    </message>
    <message>
      <source>Less</source>
      <translation>收起</translation>
    </message>
    <message>
      <source>In {count} deals between experts, “{move}” scored {lead} ± {interval} points against “{rival}”.</source>
      <translation>让专家模拟 {count} 局，“{move}”平均比“{rival}”多得 {lead} ± {interval} 分。</translation>
    </message>
    <message>
      <source>open</source>
      <translation>明牌</translation>
    </message>
    <message>
      <source>Cards that would win</source>
      <translation>能胡的牌</translation>
    </message>
    <message>
      <source>Press Hint for the best move, and why.</source>
      <translation>按“提示”查看最佳打法及其理由。</translation>
    </message>
    <message>
      <source>Review grades your decisions.</source>
      <translation>可用“复盘”给你的决策评分。</translation>
    </message>
    <message>
      <source>When the deal is over, Review grades your decisions.</source>
      <translation>这局结束后，可用“复盘”给你的决策评分。</translation>
    </message>
    <message>
      <source>You judge your own hand, so there are no labels, penalty or list of discards. If you are stuck, the Play menu has a hint.</source>
      <translation>你选了自己判断手牌，所以没有标签、罚分和弃牌记录。实在拿不准，菜单里仍有提示。</translation>
    </message>
    <message>
      <source>The open card wins.</source>
      <translation>拿明牌就能胡。</translation>
    </message>
    <message>
      <source>It depends on your discard. Select a card to see.</source>
      <translation>要看你打哪张，选一张牌看看。</translation>
    </message>
    <message>
      <source>Also</source>
      <translation>还有</translation>
    </message>
    <message>
      <source>This hand is ready to declare.</source>
      <translation>这手牌已经可以宣告。</translation>
    </message>
    <message>
      <source>Cards that would win if you throw {card}</source>
      <translation>打掉 {card} 后能胡的牌</translation>
    </message>
    <message>
      <source>None of them is left to draw.</source>
      <translation>这些牌都已经摸不到了。</translation>
    </message>
    <message>
      <source>Any wild wins too.</source>
      <translation>来任何百搭也能胡。</translation>
    </message>
    <message>
      <source>You are {count} cards from a win.</source>
      <translation>离胡牌还差 {count} 张。</translation>
    </message>
    <message>
      <source>If you throw {card}, you are {count} cards from a win.</source>
      <translation>打掉 {card} 后，离胡牌还差 {count} 张。</translation>
    </message>
    <message>
      <source>For a pure sequence</source>
      <translation>能凑成纯顺的牌</translation>
    </message>
    <message>
      <source>Waiting for</source>
      <translation>在等的牌</translation>
    </message>
    <message>
      <source>Many other cards would help too.</source>
      <translation>还有不少别的牌也有用。</translation>
    </message>
    <message>
      <source>Many cards would help.</source>
      <translation>有用的牌很多。</translation>
    </message>
    <message>
      <source>Deals</source>
      <translation>局数</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>胜</translation>
    </message>
    <message>
      <source>Share won</source>
      <translation>胜率</translation>
    </message>
    <message>
      <source>Losses</source>
      <translation>负</translation>
    </message>
    <message>
      <source>Drops</source>
      <translation>认输</translation>
    </message>
    <message>
      <source>Voids</source>
      <translation>流局</translation>
    </message>
    <message>
      <source>Points per deal</source>
      <translation>每局得分</translation>
    </message>
    <message>
      <source>Win streak</source>
      <translation>当前连胜</translation>
    </message>
    <message>
      <source>Best streak</source>
      <translation>最长连胜</translation>
    </message>
    <message>
      <source>Coached</source>
      <translation>用过教练</translation>
    </message>
    <message>
      <source>All levels</source>
      <translation>全部难度</translation>
    </message>
    <message>
      <source>Net points over time</source>
      <translation>累计净得分</translation>
    </message>
    <message>
      <source>Finish a deal to start this chart.</source>
      <translation>打完一局后，这里就会出现图表。</translation>
    </message>
    <message>
      <source>Points lost per decision, over 10 deals</source>
      <translation>每次决策的损失（10 局平均）</translation>
    </message>
    <message>
      <source>Finish a deal without help to start this chart.</source>
      <translation>不靠教练打完一局后，这里就会出现图表。</translation>
    </message>
    <message>
      <source>Practice deals do not count. Coached deals had help, such as a hint or a take-back.</source>
      <translation>练习局不计入统计。“用过教练”指得到过提示、悔牌之类帮助的牌局。</translation>
    </message>
    <message>
      <source>Who got the wilds</source>
      <translation>百搭落在谁手里</translation>
    </message>
    <message>
      <source>Dealt</source>
      <translation>起手发到</translation>
    </message>
    <message>
      <source>Drawn from the stock</source>
      <translation>从暗牌库摸到</translation>
    </message>
    <message>
      <source>Latest deals counted: {count}. With a fair shuffle, a figure falls outside its range about one time in 20.</source>
      <translation>统计的是最近 {count} 局。即使洗牌公平，每个数字也大约有二十分之一的机会超出正常范围。</translation>
    </message>
    <message>
      <source>{count} (chance gives {low} to {high})</source>
      <translation>{count} 张（正常范围 {low}～{high}）</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>赛制</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>比赛</translation>
    </message>
    <message>
      <source>Mean place</source>
      <translation>平均名次</translation>
    </message>
    <message>
      <source>rejoined on {total}</source>
      <translation>以 {total} 分重新加入</translation>
    </message>
    <message>
      <source>{points} · drop</source>
      <translation>{points} · 认输</translation>
    </message>
    <message>
      <source>{points} · wrong show</source>
      <translation>{points} · 诈胡</translation>
    </message>
    <message>
      <source>The computer's known cards</source>
      <translation>电脑的已知手牌</translation>
    </message>
    <message>
      <source>None yet. Cards taken from the open pile show here.</source>
      <translation>暂无。从明弃牌堆拿走的牌会显示在这里。</translation>
    </message>
    <message>
      <source>Known cards</source>
      <translation>已知手牌</translation>
    </message>
    <message>
      <source>Wild: {rank}</source>
      <translation>百搭指示牌：{rank}</translation>
    </message>
    <message>
      <source>Loose cards</source>
      <translation>散牌</translation>
    </message>
    <message>
      <source>Pure</source>
      <translation>纯顺</translation>
    </message>
    <message>
      <source>Impure</source>
      <translation>非纯顺</translation>
    </message>
    <message>
      <source>To declare</source>
      <translation>胡牌要求</translation>
    </message>
    <message>
      <source>Wild: every {rank}, and the jokers</source>
      <translation>百搭：所有的 {rank} 和王</translation>
    </message>
    <message>
      <source>A pure sequence</source>
      <translation>一组纯顺</translation>
    </message>
    <message>
      <source>Pure sequence, if regrouped</source>
      <translation>一组纯顺（需重新分组）</translation>
    </message>
    <message>
      <source>A second sequence</source>
      <translation>第二组顺子</translation>
    </message>
    <message>
      <source>2nd sequence, if regrouped</source>
      <translation>第二组顺子（需重新分组）</translation>
    </message>
    <message>
      <source>All 13 cards in melds</source>
      <translation>13 张牌全部成组</translation>
    </message>
    <message>
      <source>Your penalty if the computer declared now</source>
      <translation>若电脑现在宣告，你的罚分</translation>
    </message>
    <message>
      <source>Your penalty after the cheapest discard</source>
      <translation>打出一张后的最低罚分</translation>
    </message>
    <message>
      <source>Your penalty if someone declared now</source>
      <translation>若现在有人宣告，你的罚分</translation>
    </message>
    <message>
      <source>Half of {points}, until your first draw.</source>
      <translation>还没摸过牌，{points} 分减半。</translation>
    </message>
    <message>
      <source>That is with the best grouping. This one makes {shown}.</source>
      <translation>这是按最省的分组算的；现在的摆法是 {shown} 分。</translation>
    </message>
    <message>
      <source>A loser always pays at least {price}.</source>
      <translation>输家至少罚 {price} 分。</translation>
    </message>
    <message>
      <source>Your cards add up to {points}, but {cap} is the most.</source>
      <translation>你的牌合计 {points} 分，但 {cap} 分封顶。</translation>
    </message>
    <message>
      <source>Show me the {points}</source>
      <translation>摆成 {points} 分给我看</translation>
    </message>
    <message>
      <source>Deals won: {count}</source>
      <translation>赢 {count} 局</translation>
    </message>
    <message>
      <source>out in deal {count}</source>
      <translation>第 {count} 局出局</translation>
    </message>
    <message>
      <source>Totals after each deal</source>
      <translation>每局之后的总分</translation>
    </message>
    <message>
      <source>start</source>
      <translation>开始</translation>
    </message>
    <message>
      <source>deal {count}</source>
      <translation>第 {count} 局</translation>
    </message>
    <message>
      <source>Wild</source>
      <translation>百搭</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>确定</translation>
    </message>
    <message>
      <source>One of the computer's cards</source>
      <translation>电脑的一张手牌</translation>
    </message>
    <message>
      <source>Computer · {level}</source>
      <translation>电脑 · {level}</translation>
    </message>
    <message>
      <source>Drew from the stock</source>
      <translation>从暗牌库摸牌</translation>
    </message>
    <message>
      <source>Discarded {card}</source>
      <translation>打出 {card}</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>宣告位</translation>
    </message>
    <message>
      <source>To draw, drag the card down to your hand, or click it.</source>
      <translation>要摸牌，请把牌拖到你的手牌处，或直接点击它。</translation>
    </message>
    <message>
      <source>Drop a card on the open pile to discard it, or in your hand.</source>
      <translation>把牌放到明弃牌堆即可弃牌，或放回手牌中。</translation>
    </message>
    <message>
      <source>Add here: {group}</source>
      <translation>加到这里：{group}</translation>
    </message>
    <message>
      <source>Add here</source>
      <translation>加到这里</translation>
    </message>
    <message>
      <source>Equal</source>
      <translation>也可</translation>
    </message>
    <message>
      <source>Win</source>
      <translation>胡</translation>
    </message>
    <message>
      <source>New</source>
      <translation>新</translation>
    </message>
    <message>
      <source>New to rummy? Take the lessons</source>
      <translation>没玩过拉米？先上课</translation>
    </message>
    <message>
      <source>In this deal every {rank} and both jokers can stand in for any card.</source>
      <translation>本局中，所有的 {rank} 和两张王都可以顶替任何牌。</translation>
    </message>
    <message>
      <source>It is a joker, so the aces are wild: they can stand in for any card.</source>
      <translation>这张是王，所以本局 A 是百搭，可以顶替任何牌。</translation>
    </message>
    <message>
      <source>Welcome! These are your 13 cards</source>
      <translation>欢迎！这是你的 13 张手牌</translation>
    </message>
    <message>
      <source>Put them all into sequences ({run}) and sets ({set}) before the computer does. You need two sequences, and one must be pure: no wild standing in.</source>
      <translation>抢在电脑之前，把它们全部组成顺子（{run}）和同点数组（{set}）。至少要有两组顺子，其中一个必须是纯顺：不能用百搭代替。</translation>
    </message>
    <message>
      <source>This card sets the wilds</source>
      <translation>百搭指示牌决定百搭</translation>
    </message>
    <message>
      <source>Draw one, discard one</source>
      <translation>摸一张，弃一张</translation>
    </message>
    <message>
      <source>Click the stock or the open pile to draw. Then drag a card that you do not need onto the open pile.</source>
      <translation>点击暗牌库或明弃牌堆摸牌，然后把一张不需要的牌拖到明弃牌堆。</translation>
    </message>
    <message>
      <source>Declare to win</source>
      <translation>宣告即获胜</translation>
    </message>
    <message>
      <source>When a discard would leave a finished hand, that card is marked “Win”: drag it to the Finish slot. Drag cards to group them, and press Hint when in doubt.</source>
      <translation>如果打出某张牌就能成牌，它会标上“胡”：把它拖到宣告位即可。拖动牌可以分组，拿不准时点“提示”。</translation>
    </message>
    <message>
      <source>Points, and a way out</source>
      <translation>计分与认输</translation>
    </message>
    <message>
      <source>The loser pays the winner for their loose cards, up to {cap} points. With a bad hand, Drop costs {price} before your first draw. {key} has the rules.</source>
      <translation>输家按散牌向赢家付分，最多 {cap} 分。牌太差时可以认输，首次摸牌前只输 {price} 分。按 {key} 查看规则。</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>开始</translation>
    </message>
    <message>
      <source>Watch the rest</source>
      <translation>继续观战</translation>
    </message>
    <message>
      <source>Skip to the end</source>
      <translation>跳到结局</translation>
    </message>
    <message>
      <source>Rejoin on {total}</source>
      <translation>以 {total} 分重新加入</translation>
    </message>
    <message>
      <source>Stock: {count}</source>
      <translation>暗牌库：{count}</translation>
    </message>
    <message>
      <source>Locked</source>
      <translation>锁定</translation>
    </message>
    <message>
      <source>Open pile: {card}</source>
      <translation>明弃牌堆：{card}</translation>
    </message>
    <message>
      <source>Took</source>
      <translation>拿过的牌</translation>
    </message>
    <message>
      <source>Threw</source>
      <translation>打过的牌</translation>
    </message>
    <message>
      <source>Took from the open pile</source>
      <translation>从明弃牌堆拿过</translation>
    </message>
    <message>
      <source>Took nothing from the open pile</source>
      <translation>没从明弃牌堆拿过牌</translation>
    </message>
    <message>
      <source>Threw, in order</source>
      <translation>先后打过</translation>
    </message>
    <message>
      <source>You judge for yourself, so the discards are yours to remember.</source>
      <translation>你选了自己判断手牌，弃牌要靠自己记。</translation>
    </message>
    <message>
      <source>Compare with the expert</source>
      <translation>与专家比较</translation>
    </message>
    <message>
      <source>{hand}: declared</source>
      <translation>{hand}：已宣告</translation>
    </message>
    <message>
      <source>Cut {card}</source>
      <translation>抽到 {card}</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>牌桌</translation>
    </message>
    <message>
      <source>You drew {card}</source>
      <translation>你摸到了 {card}</translation>
    </message>
    <message>
      <source>Highest card, and first to move: {name}</source>
      <translation>抽牌定先手：{name}的牌最大，先出</translation>
    </message>
    <message>
      <source>The coach would drop this hand.</source>
      <translation>这手牌教练建议认输。</translation>
    </message>
    <message>
      <source>You dropped here.</source>
      <translation>你在这里认输了。</translation>
    </message>
    <message>
      <source>Back to your Classic deal</source>
      <translation>回到经典牌局</translation>
    </message>
    <message>
      <source>Back to your {format}</source>
      <translation>回到{format}</translation>
    </message>
    <message>
      <source>{format} again</source>
      <translation>再来一场{format}</translation>
    </message>
  </context>
  <context>
    <name>Packages</name>
    <message>
      <source>Indian Rummy</source>
      <translation>印度拉米</translation>
    </message>
    <message>
      <source>Indian Rummy deal</source>
      <translation>印度拉米牌局</translation>
    </message>
    <message>
      <source>Play 13-card rummy against the computer</source>
      <translation>与电脑对战十三张印度拉米</translation>
    </message>
    <message>
      <source>Play one deal of Points Rummy, or sit down at a table of up to six for Pool and Deals. The computer plays at four levels, and sees only its own cards.</source>
      <translation>可以打一局积分制，也可以坐上最多六人的牌桌，打淘汰制和定局制。电脑有四个难度，只看得到自己的牌。</translation>
    </message>
    <message>
      <source>A coach gives hints with reasons and reviews your deals, and lessons and drills teach the game. It makes no network connection.</source>
      <translation>教练会给出提示和理由，并复盘你的牌局；课程和练习题教你打牌。游戏不联网。</translation>
    </message>
  </context>
</TS>
