<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="hi" sourcelanguage="en">
  <context>
    <name>Glossary</name>
    <message>
      <source>pure</source>
      <translation>प्योर</translation>
    </message>
    <message>
      <source>sequence</source>
      <translation>सीक्वेंस</translation>
    </message>
    <message>
      <source>set</source>
      <translation>सेट</translation>
    </message>
    <message>
      <source>meld</source>
      <translation>मेल्ड</translation>
    </message>
    <message>
      <source>wild</source>
      <translation>जोकर</translation>
    </message>
    <message>
      <source>indicator</source>
      <translation>कट जोकर</translation>
    </message>
    <message>
      <source>loose</source>
      <translation>लूज़</translation>
    </message>
    <message>
      <source>stock</source>
      <translation>क्लोज़्ड डेक</translation>
    </message>
    <message>
      <source>open pile</source>
      <translation>ओपन डेक</translation>
    </message>
    <message>
      <source>drop</source>
      <translation>ड्रॉप</translation>
    </message>
    <message>
      <source>declare</source>
      <translation>डिक्लेयर</translation>
    </message>
    <message>
      <source>penalty</source>
      <translation>पेनल्टी</translation>
    </message>
    <message>
      <source>match</source>
      <translation>मैच</translation>
    </message>
    <message>
      <source>Pool</source>
      <translation>पूल</translation>
    </message>
    <message>
      <source>coach</source>
      <translation>कोच</translation>
    </message>
    <message>
      <source>hint</source>
      <translation>हिंट</translation>
    </message>
    <message>
      <source>drill</source>
      <translation>ड्रिल</translation>
    </message>
  </context>
  <context>
    <name>Rummy</name>
    <message>
      <source>{card} can go in {meld}, if you regroup.</source>
      <translation>ग्रुप बदलें, तो {card} {meld} में लग सकता है।</translation>
    </message>
    <message>
      <source>Neither card does much, so throw the dearer one.</source>
      <translation>दोनों पत्ते ख़ास काम के नहीं, इसलिए ज़्यादा पॉइंट वाला फेंकें।</translation>
    </message>
    <message>
      <source>{card} adds nothing to that.</source>
      <translation>{card} से इसमें कोई और फ़ायदा नहीं होता।</translation>
    </message>
    <message>
      <source>Of the two, {card} is the safer to throw.</source>
      <translation>दोनों में से {card} फेंकने में कम ख़तरा है।</translation>
    </message>
    <message>
      <source>{name} threw {thrown}, so {card} is safer.</source>
      <translation>{name} ने {thrown} फेंका था, इसलिए {card} में कम ख़तरा है।</translation>
    </message>
    <message>
      <source>{card} is safer.</source>
      <translation>{card} में कम ख़तरा है।</translation>
    </message>
    <message>
      <source>{pair} is no easier to finish than {kept}, and counts {high} points against {low}.</source>
      <translation>{pair} के {high} पॉइंट लगते हैं, और इसे पूरा करना {low} पॉइंट वाले {kept} के मुकाबले आसान भी नहीं है।</translation>
    </message>
    <message>
      <source>{pair} waits for {outs}, and fewer of those are left.</source>
      <translation>{pair} को {outs} चाहिए, और ऐसे पत्ते दूसरी जोड़ी के मुकाबले कम बचे हैं।</translation>
    </message>
    <message>
      <source>{card} is wild: it fills any gap, and counts no points.</source>
      <translation>यह पत्ता ({card}) जोकर है: कहीं भी लग जाता है, और इसका कोई पॉइंट नहीं लगता।</translation>
    </message>
    <message>
      <source>{card} already has a place, in {meld}.</source>
      <translation>{card} पहले से {meld} में लगा है।</translation>
    </message>
    <message>
      <source>You need {card} for your second sequence, {meld}.</source>
      <translation>दूसरे सीक्वेंस {meld} के लिए आपको {card} चाहिए।</translation>
    </message>
    <message>
      <source>{card} is part of a set, {meld}.</source>
      <translation>{card} एक सेट में लगा है: {meld}।</translation>
    </message>
    <message>
      <source>{card} is part of a sequence, {meld}.</source>
      <translation>{card} सीक्वेंस {meld} में लगा है।</translation>
    </message>
    <message>
      <source>another {card}</source>
      <translation>एक और {card}</translation>
    </message>
    <message>
      <source>{card} is part of your only pure sequence, {meld}.</source>
      <translation>{card} आपके इकलौते प्योर सीक्वेंस {meld} में लगा है।</translation>
    </message>
    <message>
      <source>{card} from your set</source>
      <translation>आपके सेट के {card}</translation>
    </message>
    <message>
      <source>{card} pairs with {partner}, and {outs} would make a set.</source>
      <translation>{card} की जोड़ी {partner} से है, और {outs} मिले तो सेट बन जाएगा।</translation>
    </message>
    <message>
      <source>{card} pairs with {partner}, and could become a set.</source>
      <translation>{card} की जोड़ी {partner} से है, और इससे सेट बन सकता है।</translation>
    </message>
    <message>
      <source>{card} goes with {partner}, and {outs} would give you your pure sequence.</source>
      <translation>{card} का मेल {partner} से है, और {outs} मिले तो आपका प्योर सीक्वेंस बन जाएगा।</translation>
    </message>
    <message>
      <source>{card} goes with {partner}, and {outs} would give you a second sequence.</source>
      <translation>{card} का मेल {partner} से है, और {outs} मिले तो दूसरा सीक्वेंस बन जाएगा।</translation>
    </message>
    <message>
      <source>{card} goes with {partner}, and {outs} would make a sequence.</source>
      <translation>{card} का मेल {partner} से है, और {outs} मिले तो सीक्वेंस बन जाएगा।</translation>
    </message>
    <message>
      <source>{name} has one {card} already, so a second is safer to throw.</source>
      <translation>{name} के पास एक {card} पहले से है, इसलिए दूसरा फेंकने में कम ख़तरा है।</translation>
    </message>
    <message>
      <source>Hold {card} back.</source>
      <translation>{card} को रोककर रखें।</translation>
    </message>
    <message>
      <source>{name} took {taken}, so {card} may be what it wants.</source>
      <translation>{name} ने {taken} लिया था, इसलिए {card} उसके काम आ सकता है।</translation>
    </message>
    <message>
      <source>Best</source>
      <translation>बेस्ट</translation>
    </message>
    <message>
      <source>Good</source>
      <translation>अच्छी</translation>
    </message>
    <message>
      <source>Inaccuracy</source>
      <translation>चूक</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>गलती</translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation>भारी गलती</translation>
    </message>
    <message>
      <source>That move costs about {points} points.</source>
      <translation>इससे करीब {points} पॉइंट का नुकसान होता है।</translation>
    </message>
    <message>
      <source>That cuts your chance in the match from {better} to {worse}.</source>
      <translation>इससे आपका मैच जीतने का चांस {better} से घटकर {worse} रह जाता है।</translation>
    </message>
    <message>
      <source>It would have cost about {points} points.</source>
      <translation>उससे करीब {points} पॉइंट का नुकसान होता।</translation>
    </message>
    <message>
      <source>It would have cut your chance in the match from {better} to {worse}.</source>
      <translation>उससे आपका मैच जीतने का चांस {better} से घटकर {worse} रह जाता।</translation>
    </message>
    <message>
      <source>You took {card}</source>
      <translation>आपने {card} लिया</translation>
    </message>
    <message>
      <source>You drew from the stock</source>
      <translation>आपने क्लोज़्ड डेक से उठाया</translation>
    </message>
    <message>
      <source>You discarded {card}</source>
      <translation>आपने {card} फेंका</translation>
    </message>
    <message>
      <source>You declared with {card}</source>
      <translation>आपने {card} से डिक्लेयर किया</translation>
    </message>
    <message>
      <source>You dropped</source>
      <translation>आपने ड्रॉप किया</translation>
    </message>
    <message>
      <source>Take {card}</source>
      <translation>{card} लें</translation>
    </message>
    <message>
      <source>Draw from the stock</source>
      <translation>क्लोज़्ड डेक से उठाएँ</translation>
    </message>
    <message>
      <source>Discard {card}</source>
      <translation>{card} फेंकें</translation>
    </message>
    <message>
      <source>Declare with {card}</source>
      <translation>{card} से डिक्लेयर करें</translation>
    </message>
    <message>
      <source>Drop for {price}</source>
      <translation>{price} देकर ड्रॉप करें</translation>
    </message>
    <message>
      <source>This is a wrong show, and costs {price}.</source>
      <translation>यह गलत शो है, और इसके {price} पॉइंट लगते हैं।</translation>
    </message>
    <message>
      <source>With it, the hand is worth playing.</source>
      <translation>इसके साथ हाथ खेलने लायक है।</translation>
    </message>
    <message>
      <source>Without {card}, all 13 cards are in melds. Declare, and win.</source>
      <translation>{card} को छोड़कर सभी 13 पत्ते मेल्ड में हैं। डिक्लेयर करें और जीतें।</translation>
    </message>
    <message>
      <source>Regroup as {melds}, and declare with {card}.</source>
      <translation>{melds} के ग्रुप बनाएँ, और {card} से डिक्लेयर करें।</translation>
    </message>
    <message>
      <source>The stock is empty, so any discard makes the deal void.</source>
      <translation>क्लोज़्ड डेक खाली है, इसलिए कोई भी पत्ता फेंकने पर डील रद्द हो जाएगी।</translation>
    </message>
    <message>
      <source>No card stands alone, so you must break up a group.</source>
      <translation>कोई पत्ता अकेला नहीं है, इसलिए एक ग्रुप तोड़ना पड़ेगा।</translation>
    </message>
    <message>
      <source>You have room for only one more meld, so keep {pair} for it. {card} can go later.</source>
      <translation>अब एक ही मेल्ड की जगह है, इसलिए उसके लिए {pair} रखें। {card} बाद में फेंक दें।</translation>
    </message>
    <message>
      <source>{name} took {taken}, so it is a risk, but one worth taking.</source>
      <translation>{name} ने {taken} लिया था, इसलिए ख़तरा तो है, पर इतना ख़तरा लेना ठीक है।</translation>
    </message>
    <message>
      <source>{name} threw {card}, so it should be safe.</source>
      <translation>{name} ने {card} फेंका था, इसलिए ख़तरा नहीं होना चाहिए।</translation>
    </message>
    <message>
      <source>{card} also counts {points}.</source>
      <translation>{card} के {points} पॉइंट भी लगते हैं।</translation>
    </message>
    <message>
      <source>{card} is wild, so it cannot be taken.</source>
      <translation>यह पत्ता ({card}) जोकर है, इसलिए इसे लिया नहीं जा सकता।</translation>
    </message>
    <message>
      <source>{card} fits {meld}, but that does not win.</source>
      <translation>{card} {meld} में लगता है, पर उससे जीत नहीं होती।</translation>
    </message>
    <message>
      <source>{card} makes {meld}, but that does not win.</source>
      <translation>{card} से {meld} बनता है, पर उससे जीत नहीं होती।</translation>
    </message>
    <message>
      <source>A card from the stock could win at once.</source>
      <translation>क्लोज़्ड डेक का पत्ता तुरंत जिता सकता है।</translation>
    </message>
    <message>
      <source>The stock may bring {outs}, which wins at once.</source>
      <translation>क्लोज़्ड डेक से {outs} आ सकता है, जो तुरंत जिता देगा।</translation>
    </message>
    <message>
      <source>You are one card from a win, and {card} is not that card.</source>
      <translation>जीत के लिए बस एक पत्ता चाहिए, पर वह {card} नहीं है।</translation>
    </message>
    <message>
      <source>You win on {outs}, and {card} will not do.</source>
      <translation>जीत के लिए {outs} चाहिए, {card} से काम नहीं बनेगा।</translation>
    </message>
    <message>
      <source>{card} makes a set, but you need a pure sequence first.</source>
      <translation>{card} से सेट बनता है, पर पहले प्योर सीक्वेंस चाहिए।</translation>
    </message>
    <message>
      <source>{card} makes a set, but that saves nothing until you have a second sequence.</source>
      <translation>{card} से सेट बनता है, पर दूसरा सीक्वेंस बनने तक उससे कोई पॉइंट नहीं बचता।</translation>
    </message>
    <message>
      <source>{card} would only lengthen {meld}, which is a meld already.</source>
      <translation>{card} से {meld} बस लंबा होगा, मेल्ड तो वह पहले से है।</translation>
    </message>
    <message>
      <source>{card} would make {meld}, but your wild will find a use without it.</source>
      <translation>{card} से {meld} बनता है, पर आपका जोकर इसके बिना भी काम आ जाएगा।</translation>
    </message>
    <message>
      <source>{card} makes {meld}, but only by breaking up another meld.</source>
      <translation>{card} से {meld} बनता है, पर दूसरा मेल्ड तोड़कर ही।</translation>
    </message>
    <message>
      <source>{card} makes {meld}, but only by breaking your pure sequence.</source>
      <translation>{card} से {meld} बनता है, पर आपका प्योर सीक्वेंस तोड़कर ही।</translation>
    </message>
    <message>
      <source>{card} fits only if you break up a meld, so it gains little.</source>
      <translation>{card} तभी लगेगा जब आप कोई मेल्ड तोड़ें, इसलिए फ़ायदा कम है।</translation>
    </message>
    <message>
      <source>{card} would help, but a fresh card should help more.</source>
      <translation>{card} काम का है, पर नए पत्ते से ज़्यादा फ़ायदे की उम्मीद है।</translation>
    </message>
    <message>
      <source>{card} only adds to a set, and sequences come first.</source>
      <translation>{card} बस सेट में लगता है, जबकि पहले सीक्वेंस चाहिए।</translation>
    </message>
    <message>
      <source>{card} would only make a pair with {partners}.</source>
      <translation>{card} से बस {partners} के साथ एक ही रैंक की जोड़ी बनेगी।</translation>
    </message>
    <message>
      <source>{card} is little use to you.</source>
      <translation>{card} आपके ख़ास काम का नहीं है।</translation>
    </message>
    <message>
      <source>{card} gives you no pure sequence yet.</source>
      <translation>{card} से प्योर सीक्वेंस अभी नहीं बनता।</translation>
    </message>
    <message>
      <source>{card} goes with {partners}, but gives you no pure sequence yet.</source>
      <translation>{card} का मेल {partners} से है, पर प्योर सीक्वेंस अभी नहीं बनता।</translation>
    </message>
    <message>
      <source>{card} gives you no second sequence yet.</source>
      <translation>{card} से दूसरा सीक्वेंस अभी नहीं बनता।</translation>
    </message>
    <message>
      <source>{card} goes with {partners}, but gives you no second sequence yet.</source>
      <translation>{card} का मेल {partners} से है, पर दूसरा सीक्वेंस अभी नहीं बनता।</translation>
    </message>
    <message>
      <source>{card} goes with {partners}, but completes nothing.</source>
      <translation>{card} का मेल {partners} से है, पर इससे कुछ पूरा नहीं होता।</translation>
    </message>
    <message>
      <source>{card} completes nothing.</source>
      <translation>{card} से कुछ पूरा नहीं होता।</translation>
    </message>
    <message>
      <source>You already hold {card}, and a second one does not help.</source>
      <translation>{card} आपके पास पहले से है, और दूसरे से कोई फ़ायदा नहीं।</translation>
    </message>
    <message>
      <source>You already hold {card}, and a second one completes nothing.</source>
      <translation>{card} आपके पास पहले से है, और दूसरे से कुछ पूरा नहीं होता।</translation>
    </message>
    <message>
      <source>A second {card} would only make a set, and sequences come first.</source>
      <translation>दूसरे {card} से बस सेट बनेगा, जबकि पहले सीक्वेंस चाहिए।</translation>
    </message>
    <message>
      <source>{card} goes with none of your loose cards.</source>
      <translation>{card} का मेल आपके किसी लूज़ पत्ते से नहीं है।</translation>
    </message>
    <message>
      <source>{card} goes with nothing in your hand.</source>
      <translation>{card} का मेल आपके किसी पत्ते से नहीं है।</translation>
    </message>
    <message>
      <source>a card such as {outs}</source>
      <translation>{outs} जैसा कोई पत्ता</translation>
    </message>
    <message>
      <source>a wild, or a card such as {outs}</source>
      <translation>जोकर, या {outs} जैसा कोई पत्ता</translation>
    </message>
    <message>
      <source>The stock may bring {outs}, for your pure sequence.</source>
      <translation>क्लोज़्ड डेक से {outs} आ सकता है, जिससे आपका प्योर सीक्वेंस बनेगा।</translation>
    </message>
    <message>
      <source>The stock may bring {outs}, for a second sequence.</source>
      <translation>क्लोज़्ड डेक से {outs} आ सकता है, जिससे दूसरा सीक्वेंस बनेगा।</translation>
    </message>
    <message>
      <source>Also right: {moves}</source>
      <translation>यह भी सही: {moves}</translation>
    </message>
    <message>
      <source>Best: {move}</source>
      <translation>बेस्ट: {move}</translation>
    </message>
    <message>
      <source>With {players} playing, this hand nearly always loses.</source>
      <translation>{players} खिलाड़ी खेल रहे हों, तो यह हाथ लगभग हमेशा हारता है।</translation>
    </message>
    <message>
      <source>With {players} playing, this hand loses about {times} times in 10.</source>
      <translation>{players} खिलाड़ी खेल रहे हों, तो यह हाथ 10 में से करीब {times} बार हारता है।</translation>
    </message>
    <message>
      <source>You have a pure sequence, but no second, so your other cards all count.</source>
      <translation>आपके पास प्योर सीक्वेंस है, पर दूसरा सीक्वेंस नहीं, इसलिए बाकी सभी पत्तों के पॉइंट लगते हैं।</translation>
    </message>
    <message>
      <source>You have a pure sequence, but no wild to help you to a second.</source>
      <translation>आपके पास प्योर सीक्वेंस है, पर दूसरा बनाने में मदद के लिए कोई जोकर नहीं है।</translation>
    </message>
    <message>
      <source>Your loose cards still count {points}.</source>
      <translation>आपके लूज़ पत्तों के अब भी {points} पॉइंट लगते हैं।</translation>
    </message>
    <message>
      <source>Even with {card} for a pure sequence, you would have no second.</source>
      <translation>{card} से प्योर सीक्वेंस बन भी जाए, तो भी दूसरा सीक्वेंस नहीं होगा।</translation>
    </message>
    <message>
      <source>{card} would help, but not enough.</source>
      <translation>{card} काम आएगा, पर उतना काफ़ी नहीं।</translation>
    </message>
    <message>
      <source>You have no pure sequence, and no single card would give you one.</source>
      <translation>आपके पास प्योर सीक्वेंस नहीं है, और किसी एक पत्ते से बनेगा भी नहीं।</translation>
    </message>
    <message>
      <source>Wilds or not, you need a pure sequence, and only {outs} would give you one.</source>
      <translation>जोकर हों या न हों, प्योर सीक्वेंस ज़रूरी है, और वह तभी बनेगा जब {outs} मिले।</translation>
    </message>
    <message>
      <source>You have no pure sequence, and only {outs} would give you one.</source>
      <translation>आपके पास प्योर सीक्वेंस नहीं है, और वह तभी बनेगा जब {outs} मिले।</translation>
    </message>
    <message>
      <source>Even with {count} wilds, you need a pure sequence first, and you have none.</source>
      <translation>{count} जोकर होने पर भी पहले प्योर सीक्वेंस चाहिए, जो आपके पास नहीं है।</translation>
    </message>
    <message>
      <source>You have no pure sequence, no wild, and many cards in no group.</source>
      <translation>आपके पास न प्योर सीक्वेंस है, न जोकर, और कई पत्ते किसी ग्रुप में नहीं हैं।</translation>
    </message>
    <message>
      <source>You have one wild, but no pure sequence, and many cards in no group.</source>
      <translation>आपके पास एक जोकर है, पर प्योर सीक्वेंस नहीं है, और कई पत्ते किसी ग्रुप में नहीं हैं।</translation>
    </message>
    <message>
      <source>You have no pure sequence, and no open-ended pair to make one.</source>
      <translation>आपके पास प्योर सीक्वेंस नहीं है, और उसे बनाने के लिए दोनों तरफ़ से खुली कोई जोड़ी भी नहीं।</translation>
    </message>
    <message>
      <source>You have no pure sequence, and only one wild.</source>
      <translation>आपके पास प्योर सीक्वेंस नहीं है, और जोकर बस एक है।</translation>
    </message>
    <message>
      <source>You have chances of a pure sequence, but none made yet, and no wild.</source>
      <translation>प्योर सीक्वेंस बनने के चांस हैं, पर अभी बना नहीं है, और जोकर भी नहीं है।</translation>
    </message>
    <message>
      <source>You have no pure sequence and no wild.</source>
      <translation>आपके पास न प्योर सीक्वेंस है, न जोकर।</translation>
    </message>
    <message>
      <source>You are on {total}, so an ordinary loss puts you out. A drop leaves you in, on {after}.</source>
      <translation>आप {total} पर हैं, इसलिए औसत हार भी आपको बाहर कर देगी। ड्रॉप करने पर स्कोर {after} होगा और आपका खेल जारी रहेगा।</translation>
    </message>
    <message>
      <source>You are on {total}, so a bad loss puts you out. A drop leaves you in, on {after}.</source>
      <translation>आप {total} पर हैं, इसलिए बड़ी हार आपको बाहर कर देगी। ड्रॉप करने पर स्कोर {after} होगा और आपका खेल जारी रहेगा।</translation>
    </message>
    <message>
      <source>A loss would take you to about {worse}, and a drop to {after}.</source>
      <translation>हारने पर आपका स्कोर करीब {worse} होगा, और ड्रॉप करने पर {after}।</translation>
    </message>
    <message>
      <source>You lead the match by {lead}, and a drop costs only {price}.</source>
      <translation>आप मैच में {lead} से आगे हैं, और ड्रॉप के सिर्फ़ {price} लगते हैं।</translation>
    </message>
    <message>
      <source>A loss costs about {usual}, and a drop {price}.</source>
      <translation>हारने पर करीब {usual} लगते हैं, और ड्रॉप के {price}।</translation>
    </message>
    <message>
      <source>Such a hand wins only about {share}% of the time, and a loss costs about {usual}.</source>
      <translation>ऐसा हाथ करीब {share}% बार ही जीतता है, और हारने पर करीब {usual} लगते हैं।</translation>
    </message>
    <message>
      <source>You are one card from a win.</source>
      <translation>आप जीत से एक पत्ता दूर हैं।</translation>
    </message>
    <message>
      <source>You already have two sequences.</source>
      <translation>आपके पास दो सीक्वेंस पहले से हैं।</translation>
    </message>
    <message>
      <source>You already have a pure sequence, {meld}.</source>
      <translation>आपके पास प्योर सीक्वेंस {meld} पहले से है।</translation>
    </message>
    <message numerus="yes">
      <source>You have {count} wilds, and {outs} would give you a pure sequence.</source>
      <translation>
        <numerusform>आपके पास एक जोकर है, और {outs} मिले तो प्योर सीक्वेंस बन जाएगा।</numerusform>
        <numerusform>आपके पास {count} जोकर हैं, और {outs} मिले तो प्योर सीक्वेंस बन जाएगा।</numerusform>
      </translation>
    </message>
    <message>
      <source>You would have a pure sequence with {outs}.</source>
      <translation>{outs} मिले तो आपका प्योर सीक्वेंस बन जाएगा।</translation>
    </message>
    <message>
      <source>You are on {total}, so a drop puts you out for certain.</source>
      <translation>आप {total} पर हैं, इसलिए ड्रॉप करने पर बाहर होना तय है।</translation>
    </message>
    <message>
      <source>Play on: a drop would leave you on {after}, with no drop left.</source>
      <translation>खेलते रहें: ड्रॉप से स्कोर {after} हो जाएगा, और फिर कोई ड्रॉप नहीं बचेगा।</translation>
    </message>
    <message>
      <source>You are {behind} behind in the match, and need a win.</source>
      <translation>आप मैच में {behind} से पीछे हैं, और आपको जीत चाहिए।</translation>
    </message>
    <message>
      <source>Even a loss now costs only {now}, and a drop costs {price}.</source>
      <translation>अभी हारने पर भी सिर्फ़ {now} लगेंगे, जबकि ड्रॉप के {price} लगते हैं।</translation>
    </message>
    <message>
      <source>That is enough to play on, rather than pay {price}.</source>
      <translation>इतना काफ़ी है कि {price} देने के बजाय खेलते रहें।</translation>
    </message>
    <message>
      <source>The hand is poor, but it still wins about {share}% of the time, and a drop loses {price} for certain.</source>
      <translation>हाथ कमज़ोर है, फिर भी करीब {share}% बार जीतता है, जबकि ड्रॉप में {price} का नुकसान तय है।</translation>
    </message>
    <message>
      <source>{first} {second}</source>
      <translation>{first} {second}</translation>
    </message>
    <message>
      <source>{one}, {other}</source>
      <translation>{one}, {other}</translation>
    </message>
    <message>
      <source>{one} or {other}</source>
      <translation>{one} या {other}</translation>
    </message>
    <message>
      <source>{cards} or a wild</source>
      <translation>{cards} या जोकर</translation>
    </message>
    <message>
      <source>a wild</source>
      <translation>जोकर</translation>
    </message>
    <message>
      <source>{one} and {other}</source>
      <translation>{one} और {other}</translation>
    </message>
    <message>
      <source>It is close.</source>
      <translation>फ़र्क बहुत कम है।</translation>
    </message>
    <message>
      <source>No simple rule settles this, so it is the coach's judgement.</source>
      <translation>यहाँ कोई सीधा नियम नहीं चलता, इसलिए यह कोच की राय है।</translation>
    </message>
    <message>
      <source>Playing on and dropping are close.</source>
      <translation>खेलने और ड्रॉप करने में बहुत कम फ़र्क है।</translation>
    </message>
    <message>
      <source>As good: {moves}</source>
      <translation>यह भी उतना ही अच्छा: {moves}</translation>
    </message>
    <message>
      <source>Keep {card}, which extends {meld}.</source>
      <translation>{card} रखें, इससे {meld} लंबा होता है।</translation>
    </message>
    <message>
      <source>Throw it, and you are one card from a win.</source>
      <translation>इसे फेंकें, तो आप जीत से एक पत्ता दूर होंगे।</translation>
    </message>
    <message>
      <source>Keep {card}, which goes with {partner} and waits for {outs}.</source>
      <translation>{card} रखें: इसका मेल {partner} से है, और बस {outs} चाहिए।</translation>
    </message>
    <message>
      <source>{card} can stay, since it counts only {points}.</source>
      <translation>{card} को रहने दें, इसके सिर्फ़ {points} पॉइंट लगते हैं।</translation>
    </message>
    <message>
      <source>The low loose cards are cheap to hold.</source>
      <translation>छोटे लूज़ पत्ते रखने में ज़्यादा नुकसान नहीं है।</translation>
    </message>
    <message>
      <source>Keep {card}, since {link} would join it to {meld}.</source>
      <translation>{card} रखें, क्योंकि {link} मिलने पर यह {meld} से जुड़ जाएगा।</translation>
    </message>
    <message>
      <source>Keep {card}: {out} would make {meld}, and win.</source>
      <translation>{card} रखें: {out} मिले तो {meld} बनेगा, और जीत आपकी।</translation>
    </message>
    <message>
      <source>Keep {card}: it gives you more cards to win on, such as {outs}.</source>
      <translation>{card} रखें: इससे जिताने वाले पत्ते बढ़ते हैं, जैसे {outs}।</translation>
    </message>
    <message>
      <source>Keep it.</source>
      <translation>इसे रखें।</translation>
    </message>
    <message>
      <source>A sequence is three or more cards of one suit in a row. Click 4♥, 5♥ and 6♥, then press Group.</source>
      <translation>एक ही सूट के तीन या ज़्यादा लगातार पत्तों से सीक्वेंस बनता है। 4♥, 5♥ और 6♥ पर क्लिक करें, फिर “ग्रुप” दबाएँ।</translation>
    </message>
    <message>
      <source>Select just 4♥, 5♥ and 6♥. A second click unselects a card.</source>
      <translation>सिर्फ़ 4♥, 5♥ और 6♥ चुनें। दोबारा क्लिक करने से पत्ते का चुनाव हट जाता है।</translation>
    </message>
    <message>
      <source>That is a sequence. It is called pure as it has no wild card: lesson 3 has those.</source>
      <translation>यह सीक्वेंस है। इसमें जोकर नहीं है, इसलिए इसे प्योर कहते हैं। जोकर की बात पाठ 3 में होगी।</translation>
    </message>
    <message>
      <source>A set is three or four cards of one rank, all in different suits. Find the set in your hand, and group it.</source>
      <translation>एक ही रैंक और अलग-अलग सूट के तीन या चार पत्तों से सेट बनता है। अपने हाथ में सेट ढूँढें और उसका ग्रुप बनाएँ।</translation>
    </message>
    <message>
      <source>Look for one number three times: the nines.</source>
      <translation>आपके पास तीन नहले (9) हैं, उन्हें चुनें।</translation>
    </message>
    <message>
      <source>That is a set. Sequences and sets are called melds.</source>
      <translation>यह सेट है। सीक्वेंस और सेट, दोनों को मेल्ड कहते हैं।</translation>
    </message>
    <message>
      <source>After 10 come J, Q, K and A. The ace may also come before 2. One more meld is in your hand: group it.</source>
      <translation>10 के बाद J, Q, K और A आते हैं। इक्का 2 से पहले भी लग सकता है। आपके हाथ में एक मेल्ड और है: उसका ग्रुप बनाएँ।</translation>
    </message>
    <message>
      <source>Look at the clubs.</source>
      <translation>चिड़ी के पत्ते देखें।</translation>
    </message>
    <message>
      <source>To win, put all 13 cards in melds. Two must be sequences, and one of those pure.</source>
      <translation>जीतने के लिए सभी 13 पत्ते मेल्ड में लगाएँ। इनमें दो सीक्वेंस ज़रूरी हैं, और उनमें से एक प्योर।</translation>
    </message>
    <message>
      <source>Each turn, draw one card and discard one. The open card is of no use here, so click the stock.</source>
      <translation>हर बारी में एक पत्ता उठाएँ और एक फेंकें। यहाँ खुला पत्ता काम का नहीं, इसलिए क्लोज़्ड डेक पर क्लिक करें।</translation>
    </message>
    <message>
      <source>The stock is the face-down pile.</source>
      <translation>उलटे रखे पत्तों की गड्डी क्लोज़्ड डेक है।</translation>
    </message>
    <message>
      <source>You drew 4♠. With 2♠ and 3♠ it makes a sequence.</source>
      <translation>आपने 4♠ उठाया। 2♠ और 3♠ के साथ इससे सीक्वेंस बनता है।</translation>
    </message>
    <message>
      <source>You have 14 cards, so one must go. Drag a card that is in no meld onto the open pile.</source>
      <translation>आपके पास 14 पत्ते हैं, इसलिए एक फेंकना होगा। जो पत्ता किसी मेल्ड में नहीं है, उसे खींचकर ओपन डेक पर डालें।</translation>
    </message>
    <message>
      <source>Keep your melds. K♦ and 6♦ are loose.</source>
      <translation>अपने मेल्ड न तोड़ें। K♦ और 6♦ लूज़ हैं।</translation>
    </message>
    <message>
      <source>Now it is the computer's turn.</source>
      <translation>अब कंप्यूटर की बारी है।</translation>
    </message>
    <message>
      <source>The computer threw 5♠. You may take the top open card instead of drawing from the stock. Does it help?</source>
      <translation>कंप्यूटर ने 5♠ फेंका। क्लोज़्ड डेक से उठाने के बजाय आप सबसे ऊपर का खुला पत्ता भी ले सकते हैं। क्या यह काम का है?</translation>
    </message>
    <message>
      <source>5♠ follows 2♠ 3♠ 4♠. Click it.</source>
      <translation>2♠ 3♠ 4♠ के बाद 5♠ आता है। उस पर क्लिक करें।</translation>
    </message>
    <message>
      <source>It does: 13 of your cards are now in melds.</source>
      <translation>बिल्कुल: अब आपके पत्तों में से 13 मेल्ड में हैं।</translation>
    </message>
    <message>
      <source>To win, declare: drag the card marked “Win” to the Finish slot.</source>
      <translation>जीतने के लिए डिक्लेयर करें: “जीत” लिखा पत्ता खींचकर “फ़िनिश” खाने में डालें।</translation>
    </message>
    <message>
      <source>A discard would play on. Use the Finish slot, or press Declare.</source>
      <translation>पत्ता फेंकने से खेल चलता रहेगा। उसे “फ़िनिश” खाने में डालें, या “डिक्लेयर” दबाएँ।</translation>
    </message>
    <message>
      <source>You win! The loser pays for their loose cards, up to 80 points.</source>
      <translation>आपकी जीत! हारने वाले को अपने लूज़ पत्तों के पॉइंट देने पड़ते हैं, ज़्यादा से ज़्यादा 80।</translation>
    </message>
    <message>
      <source>The card left of the stock is an 8, so every 8 is wild: it can stand in for any card. Group 8♠ with 10♥ and Q♥.</source>
      <translation>क्लोज़्ड डेक के बाईं ओर 8 है, इसलिए हर 8 जोकर है: वह किसी भी पत्ते की जगह लग सकता है। 10♥ और Q♥ के साथ 8♠ का ग्रुप बनाएँ।</translation>
    </message>
    <message>
      <source>Select just 10♥, 8♠ and Q♥.</source>
      <translation>सिर्फ़ 10♥, 8♠ और Q♥ चुनें।</translation>
    </message>
    <message>
      <source>8♠ stands in for J♥. This is a sequence, but not a pure one.</source>
      <translation>J♥ की जगह 8♠ लगा है। यह सीक्वेंस तो है, पर प्योर नहीं।</translation>
    </message>
    <message>
      <source>Printed jokers are always wild. Use yours to make a set.</source>
      <translation>प्रिंटेड जोकर हर डील में जोकर रहते हैं। अपने प्रिंटेड जोकर से सेट बनाएँ।</translation>
    </message>
    <message>
      <source>Two sixes and the joker make three of a rank.</source>
      <translation>दो छक्के और जोकर मिलकर एक रैंक के तीन पत्ते हो जाते हैं।</translation>
    </message>
    <message>
      <source>A wild counts no points against you, so it costs nothing to hold.</source>
      <translation>जोकर का कोई पॉइंट नहीं लगता, इसलिए उसे रखने में कोई नुकसान नहीं।</translation>
    </message>
    <message>
      <source>It is your turn. Where do you draw from?</source>
      <translation>आपकी बारी है। पत्ता कहाँ से उठाएँ?</translation>
    </message>
    <message>
      <source>Look again at the open card: every 8 is wild.</source>
      <translation>खुला पत्ता फिर से देखें: हर 8 जोकर है।</translation>
    </message>
    <message>
      <source>Always take a wild. And do not discard one: it would be a gift.</source>
      <translation>जोकर हमेशा लें। और उसे फेंकें नहीं: वह सामने वाले के लिए तोहफ़ा होगा।</translation>
    </message>
    <message>
      <source>5♦ 6♦ and J♠ K♠ each lack a card, and you have one wild. Group it with the pair that a real card is less likely to complete.</source>
      <translation>5♦ 6♦ और J♠ K♠, दोनों में एक पत्ता कम है, और जोकर एक ही है। उसे उस जोड़ी के ग्रुप में लगाएँ जिसका असली पत्ते से पूरा होना ज़्यादा मुश्किल है।</translation>
    </message>
    <message>
      <source>Any 4♦ or 7♦ completes 5♦ 6♦. The spades need exactly Q♠.</source>
      <translation>5♦ 6♦ किसी भी 4♦ या 7♦ से पूरा हो जाता है। हुकुम की जोड़ी को Q♠ ही चाहिए।</translation>
    </message>
    <message>
      <source>Spend wilds on your second sequence and on sets, where real cards are hard to get.</source>
      <translation>जोकर प्योर के बाद वाले दूसरे सीक्वेंस में और सेट में लगाएँ, जहाँ असली पत्ते मिलना मुश्किल हो।</translation>
    </message>
    <message>
      <source>You have two sets, but without a pure sequence every card counts against you, and you cannot win. Which card do you draw?</source>
      <translation>आपके पास दो सेट हैं, पर प्योर सीक्वेंस के बिना हर पत्ते के पॉइंट लगते हैं, और जीत भी नहीं हो सकती। कौन-सा पत्ता उठाएँ?</translation>
    </message>
    <message>
      <source>The open card fits between two of your hearts.</source>
      <translation>खुला पत्ता आपके पान के दो पत्तों के बीच बैठता है।</translation>
    </message>
    <message>
      <source>4♥ 5♥ 6♥ is pure. It comes before everything else.</source>
      <translation>4♥ 5♥ 6♥ प्योर है। सबसे पहले यही चाहिए।</translation>
    </message>
    <message>
      <source>A new hand, with no pure sequence. One pair must be broken up. Discard.</source>
      <translation>नया हाथ, जिसमें प्योर सीक्वेंस नहीं है। एक जोड़ी तोड़नी होगी। पत्ता फेंकें।</translation>
    </message>
    <message>
      <source>Your two clubs are your way to a pure sequence. Another set would not help yet.</source>
      <translation>चिड़ी के दो पत्ते आपके प्योर सीक्वेंस का रास्ता हैं। एक और सेट से अभी फ़ायदा नहीं।</translation>
    </message>
    <message>
      <source>Until you have a pure sequence, keep neighbours in a suit before pairs of a rank.</source>
      <translation>प्योर सीक्वेंस बनने तक एक रैंक की जोड़ियों के बजाय एक सूट के आस-पास वाले पत्ते रखें।</translation>
    </message>
    <message>
      <source>The pairs 5♦ 6♦ and 9♠ J♠ wait for a third card, and one must go. The pack has two of every card. Discard from the pair with fewer ways to finish.</source>
      <translation>5♦ 6♦ और 9♠ J♠, दोनों जोड़ियों को तीसरा पत्ता चाहिए, और एक को तोड़ना है। गड्डी में हर पत्ता दो बार है। जिस जोड़ी के पूरे होने के रास्ते कम हैं, उसका पत्ता फेंकें।</translation>
    </message>
    <message>
      <source>Count them: 4♦ or 7♦ finishes the diamonds, but only 10♠ the spades.</source>
      <translation>गिनकर देखें: ईंट की जोड़ी 4♦ या 7♦ से पूरी होती है, पर हुकुम की सिर्फ़ 10♠ से।</translation>
    </message>
    <message>
      <source>An open-ended pair has four cards that finish it. A pair with a gap has two.</source>
      <translation>दोनों ओर से खुली जोड़ी को चार पत्ते पूरा कर सकते हैं, और बीच में गैप वाली जोड़ी को सिर्फ़ दो पत्ते।</translation>
    </message>
    <message>
      <source>Again one pair must go. A sequence cannot turn the corner from K to A to 2. Discard.</source>
      <translation>फिर एक जोड़ी तोड़नी है। सीक्वेंस K से A होकर 2 पर नहीं घूम सकता। पत्ता फेंकें।</translation>
    </message>
    <message>
      <source>8♣ or J♣ finishes the clubs, but only Q♦ the diamonds.</source>
      <translation>चिड़ी की जोड़ी 8♣ या J♣ से पूरी होती है, पर ईंट की सिर्फ़ Q♦ से।</translation>
    </message>
    <message>
      <source>An ace closes one end, so that pair too has only two cards to wait for.</source>
      <translation>इक्का एक सिरा बंद कर देता है, इसलिए उस जोड़ी के काम के भी दो ही पत्ते हैं।</translation>
    </message>
    <message>
      <source>If the computer wins, you pay for your loose cards: 10 for each of A, K, Q and J, and the number on the rest. Discard.</source>
      <translation>कंप्यूटर जीता तो आपके लूज़ पत्तों के पॉइंट लगेंगे: A, K, Q और J के 10-10, और बाकी के उनके नंबर जितने। पत्ता फेंकें।</translation>
    </message>
    <message>
      <source>Of the cards that connect to nothing, which costs most?</source>
      <translation>जिन पत्तों का किसी से मेल नहीं, उनमें सबसे महँगा कौन-सा है?</translation>
    </message>
    <message>
      <source>K♦ would have cost 10, and 2♣ only 2.</source>
      <translation>K♦ के 10 पॉइंट लगते, और 2♣ के सिर्फ़ 2।</translation>
    </message>
    <message>
      <source>Here three loose cards count 10 each. Discard.</source>
      <translation>यहाँ तीन लूज़ पत्ते 10-10 पॉइंट के हैं। पत्ता फेंकें।</translation>
    </message>
    <message>
      <source>10♦ and J♦ are one card from a sequence. Which card has no partner?</source>
      <translation>10♦ और J♦ सीक्वेंस से एक पत्ता दूर हैं। किस पत्ते का कोई साथी नहीं?</translation>
    </message>
    <message>
      <source>Shed the high cards that connect to nothing. Those that connect can stay a while.</source>
      <translation>जिन बड़े पत्तों का किसी से मेल नहीं, उन्हें निकाल दें। मेल वाले कुछ देर रह सकते हैं।</translation>
    </message>
    <message>
      <source>A loss costs up to 80 points. Instead you may drop out: for 20 before your first draw, or 40 later. Play this hand, or press Drop?</source>
      <translation>हारने पर 80 पॉइंट तक लगते हैं। इसके बजाय आप ड्रॉप कर सकते हैं: पहला पत्ता उठाने से पहले 20 देकर, या बाद में 40। यह हाथ खेलें, या “ड्रॉप” दबाएँ?</translation>
    </message>
    <message>
      <source>No pure sequence, no wild, no neighbours in a suit, and many 10-point cards.</source>
      <translation>न प्योर सीक्वेंस, न जोकर, न एक सूट के आस-पास वाले पत्ते, और 10 पॉइंट वाले पत्ते कई।</translation>
    </message>
    <message>
      <source>Paying 20 now is the cheap way out of a hand like this.</source>
      <translation>ऐसे हाथ में अभी 20 देकर निकल जाना सस्ता पड़ता है।</translation>
    </message>
    <message>
      <source>A new deal. Draw, or drop?</source>
      <translation>नई डील। पत्ता उठाएँ, या ड्रॉप करें?</translation>
    </message>
    <message>
      <source>You have a pure sequence and a wild. Draw from the stock.</source>
      <translation>आपके पास प्योर सीक्वेंस और एक जोकर है। क्लोज़्ड डेक से उठाएँ।</translation>
    </message>
    <message>
      <source>With a pure sequence, play on. Most hands are worth playing.</source>
      <translation>प्योर सीक्वेंस हो तो खेलते रहें। ज़्यादातर हाथ खेलने लायक होते हैं।</translation>
    </message>
    <message>
      <source>The computer has taken 9♠ and J♠ from the open pile, so it is building around them. Discard without helping it.</source>
      <translation>कंप्यूटर ने ओपन डेक से 9♠ और J♠ लिए हैं, यानी वह इन्हीं से कुछ बना रहा है। ऐसा पत्ता फेंकें जो उसके काम न आए।</translation>
    </message>
    <message>
      <source>10♠ would fill its gap, and your diamonds are worth keeping.</source>
      <translation>10♠ से उसका गैप भर जाएगा, और आपके ईंट के पत्ते रखने लायक हैं।</translation>
    </message>
    <message>
      <source>Do not feed the cards that it is known to hold, by rank or by suit. In a game, “Seen so far” lists them.</source>
      <translation>उसके जो पत्ते आपको पता हैं, उनसे रैंक या सूट में मेल खाता पत्ता न दें। खेल में ये पत्ते “अब तक दिखे” में मिलते हैं।</translation>
    </message>
    <message>
      <source>The computer has taken three open cards in a row, so it may be about to win. Discard to cut your penalty.</source>
      <translation>कंप्यूटर ने लगातार तीन खुले पत्ते लिए हैं, तो शायद वह जीतने वाला है। ऐसा पत्ता फेंकें कि आपकी पेनल्टी घटे।</translation>
    </message>
    <message>
      <source>There may be no time to finish the high pair, and it counts 20 points.</source>
      <translation>बड़ी जोड़ी पूरी करने का शायद वक़्त न मिले, और उसके 20 पॉइंट लगते हैं।</translation>
    </message>
    <message>
      <source>When the other player keeps taking, shed points first.</source>
      <translation>सामने वाला खुले पत्ते लेता जाए, तो पहले अपने पॉइंट घटाएँ।</translation>
    </message>
    <message>
      <source>If the computer declared now, you would pay 53. Your threes are a set, but with only one sequence they still count against you. Which card do you draw?</source>
      <translation>कंप्यूटर अभी डिक्लेयर करे तो आपके 53 पॉइंट लगेंगे। आपकी तिक्कियों का सेट है, पर सीक्वेंस एक ही होने से उनके भी पॉइंट लगते हैं। कौन-सा पत्ता उठाएँ?</translation>
    </message>
    <message>
      <source>Look at the open card, and at your hearts.</source>
      <translation>खुला पत्ता देखें, और अपने पान के पत्ते भी।</translation>
    </message>
    <message>
      <source>8♥ 9♥ 10♥ is a second sequence. From now on, every meld is free.</source>
      <translation>8♥ 9♥ 10♥ दूसरा सीक्वेंस है। अब किसी मेल्ड के पॉइंट नहीं लगेंगे।</translation>
    </message>
    <message>
      <source>Only your loose cards count now. Discard, so that you would pay the least.</source>
      <translation>अब सिर्फ़ लूज़ पत्तों के पॉइंट लगते हैं। ऐसा पत्ता फेंकें कि सबसे कम देना पड़े।</translation>
    </message>
    <message>
      <source>Which loose card costs the most?</source>
      <translation>कौन-सा लूज़ पत्ता सबसे महँगा है?</translation>
    </message>
    <message>
      <source>2 + 5 + 6 + 4 = 17. One more sequence took you from 53 to 17.</source>
      <translation>2 + 5 + 6 + 4 = 17। एक और सीक्वेंस बनते ही पॉइंट 53 से 17 रह गए।</translation>
    </message>
    <message>
      <source>A new hand. With no pure sequence you would pay for every card. Sevens are wild, but a wild in its own suit and place is just itself. Group your pure sequence.</source>
      <translation>नया हाथ। प्योर सीक्वेंस न हो तो हर पत्ते के पॉइंट लगेंगे। सत्ते जोकर हैं, पर अपने ही सूट में अपनी जगह पर लगा जोकर आम पत्ता माना जाता है। अपने प्योर सीक्वेंस का ग्रुप बनाएँ।</translation>
    </message>
    <message>
      <source>7♠ could only stand in for another card. 7♥ can be itself.</source>
      <translation>7♠ तो किसी और पत्ते की जगह ही लगेगा। 7♥ अपनी जगह पर लग सकता है।</translation>
    </message>
    <message>
      <source>6♥ 7♥ 8♥ is pure. With 7♠ in the middle, it would not be.</source>
      <translation>6♥ 7♥ 8♥ प्योर है। बीच में 7♠ होता तो यह प्योर न होता।</translation>
    </message>
    <message>
      <source>In Pool 101, what you pay adds up, and at 101 you are out. You are on 58, and have not drawn yet. Play this hand, or drop?</source>
      <translation>पूल 101 में आपके पॉइंट जुड़ते जाते हैं, और 101 होते ही आप बाहर। आप 58 पर हैं, और अभी पत्ता नहीं उठाया है। यह हाथ खेलें, या ड्रॉप करें?</translation>
    </message>
    <message>
      <source>You have no pure sequence, and any loss of 43 or more puts you out.</source>
      <translation>आपके पास प्योर सीक्वेंस नहीं है, और 43 या ज़्यादा की हार आपको बाहर कर देगी।</translation>
    </message>
    <message>
      <source>The drop takes you to 78, and you are still in. Before you play a poor hand, ask whether losing it would put you out.</source>
      <translation>ड्रॉप से आप 78 पर पहुँचते हैं और खेल में बने रहते हैं। कमज़ोर हाथ खेलने से पहले सोचें कि हारने पर आप बाहर तो नहीं हो जाएँगे।</translation>
    </message>
    <message>
      <source>A later deal, and you are on 92. The hand is poor again. Play it, or drop?</source>
      <translation>आगे की एक डील में आप 92 पर हैं। हाथ फिर कमज़ोर है। खेलें, या ड्रॉप करें?</translation>
    </message>
    <message>
      <source>A drop would take you past 101, so play on, from the stock.</source>
      <translation>ड्रॉप से स्कोर 101 के पार चला जाएगा, इसलिए खेलें और क्लोज़्ड डेक से उठाएँ।</translation>
    </message>
    <message>
      <source>A drop would put you out for certain. Any hand gives you a better chance.</source>
      <translation>ड्रॉप करने पर बाहर होना तय है। हाथ कैसा भी हो, खेलने में चांस ज़्यादा है।</translation>
    </message>
    <message>
      <source>You are on 92, so you stay in only if a loss costs 8 or less. Peacock may be about to win. Discard.</source>
      <translation>आप 92 पर हैं, इसलिए हार 8 या कम की हो तभी बचाव है। मोर शायद जीतने वाला है। पत्ता फेंकें।</translation>
    </message>
    <message>
      <source>Count what your loose cards would add up to.</source>
      <translation>गिनें कि आपके लूज़ पत्तों का जोड़ कितना होगा।</translation>
    </message>
    <message>
      <source>Now a loss costs 5, so you stay in, on 97.</source>
      <translation>अब हारने पर 5 लगेंगे, और 97 पर आपका खेल जारी रहेगा।</translation>
    </message>
    <message>
      <source>Melds</source>
      <translation>मेल्ड</translation>
    </message>
    <message>
      <source>A turn, and a win</source>
      <translation>एक बारी, और जीत</translation>
    </message>
    <message>
      <source>Wilds</source>
      <translation>जोकर</translation>
    </message>
    <message>
      <source>The pure sequence first</source>
      <translation>पहले प्योर सीक्वेंस</translation>
    </message>
    <message>
      <source>Pairs worth keeping</source>
      <translation>रखने लायक जोड़ियाँ</translation>
    </message>
    <message>
      <source>Shed high cards</source>
      <translation>बड़े पत्ते निकालें</translation>
    </message>
    <message>
      <source>When to drop</source>
      <translation>ड्रॉप कब करें</translation>
    </message>
    <message>
      <source>Watch the other player</source>
      <translation>सामने वाले पर नज़र</translation>
    </message>
    <message>
      <source>What a loser pays</source>
      <translation>हारने पर कितने पॉइंट</translation>
    </message>
    <message>
      <source>Staying in a Pool</source>
      <translation>पूल में टिके रहना</translation>
    </message>
    <message>
      <source>Only {pair} are loose, so throw one of them.</source>
      <translation>सिर्फ़ {pair} लूज़ हैं, इसलिए इन्हीं में से एक फेंकना होगा।</translation>
    </message>
    <message>
      <source>Only {pair} are loose. Throw {card}, and just {points} points count.</source>
      <translation>सिर्फ़ {pair} लूज़ हैं। {card} फेंकें, तो बस {points} पॉइंट लगेंगे।</translation>
    </message>
    <message>
      <source>A spare wild can take the place of {card} in {meld}, and that sheds {points} points.</source>
      <translation>{meld} में {card} की जगह बचा हुआ जोकर लग सकता है, और इससे {points} पॉइंट घटते हैं।</translation>
    </message>
    <message>
      <source>Even without {card} you are one card from a win, so shed its {points} points.</source>
      <translation>{card} के बिना भी जीत एक ही पत्ता दूर है, इसलिए इसके {points} पॉइंट घटा लें।</translation>
    </message>
    <message>
      <source>You can spare {card} by regrouping as {melds}.</source>
      <translation>{melds} के ग्रुप बना लें, तो {card} की ज़रूरत नहीं रहती।</translation>
    </message>
    <message>
      <source>That gives you more cards to win on.</source>
      <translation>इससे जिताने वाले पत्ते बढ़ जाते हैं।</translation>
    </message>
    <message>
      <source>Of your pairs, {pair} has the fewest cards left to finish it.</source>
      <translation>आपकी जोड़ियों में {pair} को पूरा करने वाले पत्ते सबसे कम बचे हैं।</translation>
    </message>
    <message>
      <source>{card} goes only with {partners}, which is busy in another group.</source>
      <translation>{card} का मेल सिर्फ़ {partners} से है, जो दूसरे ग्रुप में लगा है।</translation>
    </message>
    <message>
      <source>{card} goes only with cards that are busy in other groups.</source>
      <translation>{card} का मेल सिर्फ़ उन पत्तों से है जो दूसरे ग्रुप में लगे हैं।</translation>
    </message>
    <message>
      <source>{partner} goes better with {other}, so let {card} go.</source>
      <translation>{other} के साथ {partner} बेहतर जमता है, इसलिए {card} जाने दें।</translation>
    </message>
    <message>
      <source>{pair} is still a card short, and would cost {points} points in a loss.</source>
      <translation>{pair} में अब भी एक पत्ता कम है, और हारने पर इसके {points} पॉइंट लगेंगे।</translation>
    </message>
    <message>
      <source>{pair} needs {outs}, and few of those are left.</source>
      <translation>{pair} को {outs} चाहिए, और ऐसे पत्ते कम ही बचे हैं।</translation>
    </message>
    <message>
      <source>Only four melds fit in a hand, so let {card} go, and keep your other groups.</source>
      <translation>एक हाथ में चार ही मेल्ड आते हैं, इसलिए {card} जाने दें और बाकी ग्रुप रखें।</translation>
    </message>
    <message>
      <source>With {card} kept, more cards would win for you.</source>
      <translation>{card} रखने पर जिताने वाले पत्ते ज़्यादा रहते हैं।</translation>
    </message>
    <message>
      <source>{card} counts only {low}, and {best} counts {high}.</source>
      <translation>{card} के सिर्फ़ {low} पॉइंट लगते हैं, और {best} के {high}।</translation>
    </message>
    <message>
      <source>{name} threw {thrown}, so {best} is safer than {card}.</source>
      <translation>{name} ने {thrown} फेंका था, इसलिए {card} के मुकाबले {best} में कम ख़तरा है।</translation>
    </message>
    <message>
      <source>{card} has the better chance of joining a meld.</source>
      <translation>{card} के किसी मेल्ड में लगने का चांस ज़्यादा है।</translation>
    </message>
    <message>
      <source>{card} may still find a partner.</source>
      <translation>{card} को अब भी साथी मिल सकता है।</translation>
    </message>
    <message>
      <source>A drop costs {price} for certain.</source>
      <translation>ड्रॉप में {price} लगना तय है।</translation>
    </message>
    <message>
      <source>This gives up the win: you can declare now.</source>
      <translation>इससे जीत हाथ से जाती है: आप अभी डिक्लेयर कर सकते हैं।</translation>
    </message>
    <message>
      <source>The stock may bring {outs} for {pair}.</source>
      <translation>{pair} के लिए क्लोज़्ड डेक से {outs} आ सकता है।</translation>
    </message>
    <message>
      <source>No two of your loose cards are waiting for a third.</source>
      <translation>आपके लूज़ पत्तों में ऐसे कोई दो नहीं, जिन्हें तीसरे का इंतज़ार हो।</translation>
    </message>
    <message>
      <source>You already hold {card}.</source>
      <translation>{card} आपके पास पहले से है।</translation>
    </message>
    <message>
      <source>{card} would make {meld}.</source>
      <translation>{card} से {meld} बनेगा।</translation>
    </message>
    <message>
      <source>Another discard leaves more cards to win on.</source>
      <translation>कोई और पत्ता फेंकने पर जिताने वाले पत्ते ज़्यादा रहते हैं।</translation>
    </message>
    <message>
      <source>It leaves you a card further from a win.</source>
      <translation>इससे आप जीत से एक पत्ता और दूर हो जाते हैं।</translation>
    </message>
    <message>
      <source>Against it: {why}</source>
      <translation>इसका नुकसान: {why}</translation>
    </message>
    <message>
      <source>It leaves you a penalty of {points}.</source>
      <translation>इसके बाद आपकी पेनल्टी {points} रहती है।</translation>
    </message>
    <message>
      <source>It leaves you a penalty of {points}, if regrouped.</source>
      <translation>इसके बाद, ग्रुप बदलने पर, आपकी पेनल्टी {points} रहती है।</translation>
    </message>
    <message>
      <source>It matters little, as you should soon drop this hand.</source>
      <translation>इससे ख़ास फ़र्क नहीं पड़ता, क्योंकि यह हाथ जल्द ही ड्रॉप कर देना चाहिए।</translation>
    </message>
    <message>
      <source>A drop was still better, but staying in is counted only once.</source>
      <translation>ड्रॉप अब भी बेहतर था, पर खेलते रहने का नुकसान एक ही बार गिना जाता है।</translation>
    </message>
    <message>
      <source>{card} completes your hand, so you can declare.</source>
      <translation>{card} से आपका हाथ पूरा हो जाता है, यानी आप डिक्लेयर कर सकते हैं।</translation>
    </message>
    <message>
      <source>{card} wins, once you regroup as {melds}. Take it, and declare with {thrown}.</source>
      <translation>{melds} के ग्रुप बना लें, तो {card} से जीत है। इसे लें, और {thrown} से डिक्लेयर करें।</translation>
    </message>
    <message>
      <source>You would then be one card from a win.</source>
      <translation>तब जीत बस एक पत्ता दूर होगी।</translation>
    </message>
    <message>
      <source>{card} gives you your pure sequence: {meld}.</source>
      <translation>{card} से आपका प्योर सीक्वेंस बनता है: {meld}।</translation>
    </message>
    <message>
      <source>{card} gives you a second sequence: {meld}.</source>
      <translation>{card} से दूसरा सीक्वेंस बनता है: {meld}।</translation>
    </message>
    <message>
      <source>That breaks up {set}, but the sequence comes first.</source>
      <translation>इससे {set} टूटता है, पर पहले सीक्वेंस ज़रूरी है।</translation>
    </message>
    <message>
      <source>With {card} you can make two sequences: {melds}.</source>
      <translation>{card} से दो सीक्वेंस बन सकते हैं: {melds}।</translation>
    </message>
    <message>
      <source>{card} frees the wild in {meld}, for use in another meld.</source>
      <translation>{card} लेने पर मेल्ड ({meld}) का जोकर खाली हो जाता है, जो दूसरे मेल्ड में लग सकता है।</translation>
    </message>
    <message>
      <source>{card} links {linked} to {meld}.</source>
      <translation>{card} लेकर {linked} को {meld} से जोड़ा जा सकता है।</translation>
    </message>
    <message>
      <source>{card} extends {meld}, so take it and throw a loose card.</source>
      <translation>{card} से {meld} लंबा होता है, इसलिए इसे लें और कोई लूज़ पत्ता फेंकें।</translation>
    </message>
    <message>
      <source>{card} completes a sequence: {meld}.</source>
      <translation>{card} से सीक्वेंस पूरा होता है: {meld}।</translation>
    </message>
    <message>
      <source>{card} completes a set: {meld}.</source>
      <translation>{card} से सेट पूरा होता है: {meld}।</translation>
    </message>
    <message>
      <source>With {card} you can regroup as {melds}.</source>
      <translation>{card} लेकर आप पत्ते ऐसे जमा सकते हैं: {melds}।</translation>
    </message>
    <message>
      <source>That leaves fewer cards loose.</source>
      <translation>इससे लूज़ पत्ते कम हो जाते हैं।</translation>
    </message>
    <message>
      <source>That leaves {pair} waiting for {outs}.</source>
      <translation>तब {pair} को {outs} का इंतज़ार रहेगा।</translation>
    </message>
    <message>
      <source>{card} goes with {partners}, and then {outs} would make a sequence.</source>
      <translation>{card} का मेल {partners} से है, और फिर {outs} मिले तो सीक्वेंस बन जाएगा।</translation>
    </message>
    <message>
      <source>{card} goes with {partners}, and then {outs} would make a pure sequence.</source>
      <translation>{card} का मेल {partners} से है, और फिर {outs} मिले तो प्योर सीक्वेंस बन जाएगा।</translation>
    </message>
    <message>
      <source>With {partners}, it also gives you another chance of a sequence.</source>
      <translation>{partners} के साथ इससे सीक्वेंस का एक और चांस भी बनता है।</translation>
    </message>
    <message>
      <source>Take it in place of {thrown}.</source>
      <translation>इसे {thrown} की जगह ले लें।</translation>
    </message>
    <message>
      <source>{card} counts only {low}, and lets you throw {thrown}, which counts {high}.</source>
      <translation>{card} के सिर्फ़ {low} पॉइंट लगते हैं, और इसे लेकर आप {high} पॉइंट वाला {thrown} फेंक सकते हैं।</translation>
    </message>
    <message>
      <source>Pure sequence</source>
      <translation>प्योर सीक्वेंस</translation>
    </message>
    <message>
      <source>Building melds</source>
      <translation>मेल्ड बनाना</translation>
    </message>
    <message>
      <source>High cards</source>
      <translation>बड़े पत्ते</translation>
    </message>
    <message>
      <source>Open pile</source>
      <translation>ओपन डेक</translation>
    </message>
    <message>
      <source>Danger</source>
      <translation>ख़तरा</translation>
    </message>
    <message>
      <source>Dropping</source>
      <translation>ड्रॉप करना</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>आसान</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>मध्यम</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>मुश्किल</translation>
    </message>
    <message>
      <source>You do not need {card}: your wilds make a meld with any other card.</source>
      <translation>{card} की ज़रूरत नहीं: आपके जोकर किसी भी और पत्ते के साथ मेल्ड बना लेंगे।</translation>
    </message>
    <message>
      <source>You can spare {card}: {rest} is a meld without it.</source>
      <translation>{card} फेंक सकते हैं: {rest} इसके बिना भी मेल्ड है।</translation>
    </message>
    <message>
      <source>{card} goes only with {wild}, which is wild anyway.</source>
      <translation>{card} का मेल सिर्फ़ {wild} से है, और वह तो वैसे भी जोकर है।</translation>
    </message>
    <message>
      <source>{card} goes with none of your loose cards, and counts {points}.</source>
      <translation>{card} का मेल आपके किसी लूज़ पत्ते से नहीं है, और इसके {points} पॉइंट लगते हैं।</translation>
    </message>
    <message>
      <source>{card} goes with nothing in your hand, and counts {points}.</source>
      <translation>{card} का मेल आपके किसी पत्ते से नहीं है, और इसके {points} पॉइंट लगते हैं।</translation>
    </message>
    <message>
      <source>You hold two {card}. Keep one for {pair}: the set can wait until you have your sequences.</source>
      <translation>आपके पास दो {card} हैं। एक {pair} के लिए रखें: सेट सीक्वेंस बनने तक रुक सकता है।</translation>
    </message>
    <message>
      <source>You can spare one {card}, and still keep both the set and {pair}.</source>
      <translation>एक {card} फेंकने पर भी सेट और {pair}, दोनों बने रहेंगे।</translation>
    </message>
    <message>
      <source>One {card} is already in {meld}, and the other is spare.</source>
      <translation>एक {card} पहले से {meld} में है, और दूसरा फ़ालतू है।</translation>
    </message>
    <message>
      <source>You hold {pair} twice, and both wait for the same cards, so break one up.</source>
      <translation>आपके पास {pair} दो बार है, और दोनों को उन्हीं पत्तों का इंतज़ार है, इसलिए एक तोड़ दें।</translation>
    </message>
    <message>
      <source>You hold two {card}, and one is enough to go with {partners}.</source>
      <translation>आपके पास दो {card} हैं, और {partners} के साथ के लिए एक ही काफ़ी है।</translation>
    </message>
    <message>
      <source>You hold two {card}. They cannot share a meld, and each counts {points}.</source>
      <translation>आपके पास दो {card} हैं। दोनों एक मेल्ड में नहीं लग सकते, और हर एक के {points} पॉइंट लगते हैं।</translation>
    </message>
    <message>
      <source>You hold two {card}, and they cannot share a meld.</source>
      <translation>आपके पास दो {card} हैं, और दोनों एक मेल्ड में नहीं लग सकते।</translation>
    </message>
    <message>
      <source>{card} is in a set, but without a pure sequence a set is worth nothing.</source>
      <translation>{card} सेट में है, पर प्योर सीक्वेंस के बिना सेट किसी काम का नहीं।</translation>
    </message>
    <message>
      <source>{card} is in a set, but a set saves nothing until you have a second sequence.</source>
      <translation>{card} सेट में है, पर दूसरा सीक्वेंस बनने तक सेट से कोई पॉइंट नहीं बचता।</translation>
    </message>
    <message>
      <source>{pair} already waits for {outs}, so it does not need {card}.</source>
      <translation>{pair} तो {outs} मिलने पर वैसे ही पूरा हो जाएगा, इसलिए उसे {card} की ज़रूरत नहीं।</translation>
    </message>
    <message>
      <source>No {gone} is left.</source>
      <translation>अब कोई {gone} नहीं बचा।</translation>
    </message>
    <message>
      <source>You do not need {card}: if {outs} comes, {pairs} makes a sequence anyway.</source>
      <translation>{card} की ज़रूरत नहीं: {outs} आए, तो {pairs} से वैसे भी सीक्वेंस बन जाएगा।</translation>
    </message>
    <message>
      <source>One {card} is already in {meld}, and the other does little.</source>
      <translation>एक {card} पहले से {meld} में है, और दूसरा ख़ास काम का नहीं।</translation>
    </message>
    <message>
      <source>{card} needs {link} to be any use in a sequence.</source>
      <translation>सीक्वेंस में काम आने के लिए {card} को {link} चाहिए।</translation>
    </message>
    <message>
      <source>No {gone} is left, so {card} is no help towards a pure sequence.</source>
      <translation>कोई {gone} नहीं बचा, इसलिए {card} प्योर सीक्वेंस बनाने में काम नहीं आएगा।</translation>
    </message>
    <message>
      <source>No {gone} is left, so {card} needs a wild for a sequence.</source>
      <translation>कोई {gone} नहीं बचा, इसलिए {card} को सीक्वेंस के लिए जोकर चाहिए।</translation>
    </message>
    <message>
      <source>{card} only helps a set, and you need a pure sequence first.</source>
      <translation>{card} सिर्फ़ सेट के काम का है, और आपको पहले प्योर सीक्वेंस चाहिए।</translation>
    </message>
    <message>
      <source>{card} only helps a set, and you need a second sequence first.</source>
      <translation>{card} सिर्फ़ सेट के काम का है, और आपको पहले दूसरा सीक्वेंस चाहिए।</translation>
    </message>
    <message>
      <source>{card} only makes a pair with {partners}, and you need a pure sequence first.</source>
      <translation>{card} से बस {partners} के साथ एक ही रैंक की जोड़ी बनती है, और आपको पहले प्योर सीक्वेंस चाहिए।</translation>
    </message>
    <message>
      <source>{card} only makes a pair with {partners}, and you need a second sequence first.</source>
      <translation>{card} से बस {partners} के साथ एक ही रैंक की जोड़ी बनती है, और आपको पहले दूसरा सीक्वेंस चाहिए।</translation>
    </message>
    <message>
      <source>{card} is in no group, and counts {points}.</source>
      <translation>{card} किसी ग्रुप में नहीं है, और इसके {points} पॉइंट लगते हैं।</translation>
    </message>
    <message>
      <source>{card} is in no group, and only {out} would put it in a pure sequence.</source>
      <translation>{card} किसी ग्रुप में नहीं है, और प्योर सीक्वेंस में वह सिर्फ़ {out} आने पर लगेगा।</translation>
    </message>
    <message>
      <source>{card} is in no group, and does little for you.</source>
      <translation>{card} किसी ग्रुप में नहीं है, और आपके ख़ास काम का नहीं।</translation>
    </message>
    <message>
      <source>No {gone} is left, so only {outs} can fill {pair}.</source>
      <translation>कोई {gone} नहीं बचा, इसलिए {pair} को सिर्फ़ {outs} ही पूरा कर सकता है।</translation>
    </message>
    <message>
      <source>No {gone} is left, so only {out} would make {pair} a pure sequence.</source>
      <translation>कोई {gone} नहीं बचा, इसलिए {pair} से प्योर सीक्वेंस सिर्फ़ {out} आने पर बनेगा।</translation>
    </message>
    <message>
      <source>{pair} needs {outs} to be pure, and none is left.</source>
      <translation>प्योर होने के लिए {pair} को {outs} चाहिए, और ऐसा कोई पत्ता नहीं बचा।</translation>
    </message>
    <message>
      <source>Only a wild can fill {pair}.</source>
      <translation>{pair} सिर्फ़ जोकर से पूरा होगा।</translation>
    </message>
    <message>
      <source>{pair} needs a wild or {out}, and only one {out} is left.</source>
      <translation>{pair} को जोकर या {out} चाहिए, और {out} बस एक बचा है।</translation>
    </message>
    <message>
      <source>{pair} needs {out} to be pure, and only one is left.</source>
      <translation>प्योर होने के लिए {pair} को {out} चाहिए, और वह बस एक बचा है।</translation>
    </message>
    <message>
      <source>{card} goes with {partner}, but only {out} or a wild would complete them.</source>
      <translation>{card} का मेल {partner} से है, पर यह जोड़ी सिर्फ़ {out} या जोकर से पूरी होगी।</translation>
    </message>
    <message>
      <source>{card} goes with {partner}, but only {out} would make them a pure sequence.</source>
      <translation>{card} का मेल {partner} से है, पर प्योर सीक्वेंस सिर्फ़ {out} से बनेगा।</translation>
    </message>
    <message>
      <source>{text} is not a rank. Use A, 2 to 10, J, Q or K.</source>
      <translation>{text} कोई रैंक नहीं है। A, 2 से 10, J, Q या K लिखें।</translation>
    </message>
    <message>
      <source>{text} is not a card. Write a rank and a suit, like 10H or QS, or JK.</source>
      <translation>{text} कोई पत्ता नहीं है। रैंक और सूट लिखें, जैसे 10H या QS, या फिर JK।</translation>
    </message>
    <message>
      <source>There is no seat {seat}: the seats are 0 to {last}.</source>
      <translation>सीट {seat} नहीं है: सीटें 0 से {last} तक हैं।</translation>
    </message>
    <message>
      <source>A move is one from Move.parse, not {text}.</source>
      <translation>चाल Move.parse से मिली होनी चाहिए, {text} नहीं।</translation>
    </message>
    <message>
      <source>There is no match format called {name}. Choose from {names}.</source>
      <translation>{name} नाम का कोई मैच फ़ॉर्मैट नहीं है। इनमें से चुनें: {names}।</translation>
    </message>
    <message>
      <source>A hand has 13 or 14 cards, not {count}.</source>
      <translation>हाथ में 13 या 14 पत्ते होते हैं, {count} नहीं।</translation>
    </message>
    <message>
      <source>The pack has only two of {card}.</source>
      <translation>गड्डी में {card} दो ही होते हैं।</translation>
    </message>
    <message>
      <source>The wild rank is one from Rank.parse, not {text}.</source>
      <translation>जोकर की रैंक Rank.parse से मिली होनी चाहिए, {text} नहीं।</translation>
    </message>
    <message>
      <source>Only a Pool can be rejoined.</source>
      <translation>रीजॉइन सिर्फ़ पूल में होता है।</translation>
    </message>
    <message>
      <source>Only a player who has just gone out can rejoin.</source>
      <translation>वही खिलाड़ी रीजॉइन कर सकता है जो अभी-अभी बाहर हुआ हो।</translation>
    </message>
    <message>
      <source>A player can rejoin only once.</source>
      <translation>एक खिलाड़ी एक ही बार रीजॉइन कर सकता है।</translation>
    </message>
    <message>
      <source>The match is over.</source>
      <translation>मैच ख़त्म हो चुका है।</translation>
    </message>
    <message>
      <source>Nobody can rejoin once a player is above {total}.</source>
      <translation>किसी खिलाड़ी के {total} से ऊपर जाने के बाद कोई रीजॉइन नहीं कर सकता।</translation>
    </message>
    <message>
      <source>The deal is not over yet.</source>
      <translation>डील अभी ख़त्म नहीं हुई।</translation>
    </message>
    <message>
      <source>{text} is not a move. Use stock, pile, drop, or discard or declare with a card.</source>
      <translation>{text} कोई चाल नहीं है। stock (क्लोज़्ड डेक), pile (ओपन डेक) या drop (ड्रॉप) लिखें, या पत्ते के साथ discard (फेंकें) या declare (डिक्लेयर)।</translation>
    </message>
    <message>
      <source>The computer</source>
      <translation>कंप्यूटर</translation>
    </message>
    <message>
      <source>You</source>
      <translation>आप</translation>
    </message>
    <message>
      <source>Peacock</source>
      <translation>मोर</translation>
    </message>
    <message>
      <source>Tiger</source>
      <translation>बाघ</translation>
    </message>
    <message>
      <source>Elephant</source>
      <translation>हाथी</translation>
    </message>
    <message>
      <source>Swan</source>
      <translation>हंस</translation>
    </message>
    <message>
      <source>Cobra</source>
      <translation>कोबरा</translation>
    </message>
    <message>
      <source>This table has {count} seats.</source>
      <translation>इस टेबल पर {count} सीटें हैं।</translation>
    </message>
    <message>
      <source>A hand has 13 cards, or 14 after drawing, not {count}.</source>
      <translation>हाथ में 13 पत्ते होते हैं, या उठाने के बाद 14, {count} नहीं।</translation>
    </message>
    <message>
      <source>A turn starts with cards in the stock and the open pile.</source>
      <translation>बारी की शुरुआत में क्लोज़्ड डेक और ओपन डेक, दोनों में पत्ते होने चाहिए।</translation>
    </message>
    <message>
      <source>A deal number is a whole number from 0 to {max}.</source>
      <translation>डील का नंबर 0 से {max} तक की पूरी संख्या होता है।</translation>
    </message>
    <message>
      <source>A pack has 106 cards, not {count}.</source>
      <translation>गड्डी में 106 पत्ते होते हैं, {count} नहीं।</translation>
    </message>
    <message>
      <source>A pack has two of each card, but this one has {count} of {card}.</source>
      <translation>गड्डी में हर पत्ता दो बार होता है, पर इसमें {card} की गिनती {count} है।</translation>
    </message>
    <message>
      <source>Only a Classic deal from its start, or a match, can be saved.</source>
      <translation>सिर्फ़ शुरू से खेली गई क्लासिक डील, या मैच ही सेव हो सकता है।</translation>
    </message>
    <message>
      <source>It is not a saved deal.</source>
      <translation>यह सेव की हुई डील नहीं है।</translation>
    </message>
    <message>
      <source>It was saved by a newer version of the game (format {format}). Update to open it.</source>
      <translation>इसे गेम के नए वर्ज़न ने सेव किया है (फ़ॉर्मैट {format})। खोलने के लिए गेम अपडेट करें।</translation>
    </message>
    <message>
      <source>There is no format {format}.</source>
      <translation>{format} नाम का कोई फ़ॉर्मैट नहीं है।</translation>
    </message>
    <message>
      <source>Move {count} ({move}) cannot be played. {reason}</source>
      <translation>चाल {count} ({move}) नहीं चली जा सकती। {reason}</translation>
    </message>
    <message>
      <source>Its "{key}" entry is missing or damaged.</source>
      <translation>इसकी "{key}" एंट्री गायब या ख़राब है।</translation>
    </message>
    <message>
      <source>A table has 2 to 6 seats, not {seats}.</source>
      <translation>टेबल पर 2 से 6 सीटें होती हैं, {seats} नहीं।</translation>
    </message>
    <message>
      <source>The deal is over.</source>
      <translation>डील ख़त्म हो चुकी है।</translation>
    </message>
    <message>
      <source>It is not your turn.</source>
      <translation>अभी आपकी बारी नहीं है।</translation>
    </message>
    <message>
      <source>Draw a card first.</source>
      <translation>पहले पत्ता उठाएँ।</translation>
    </message>
    <message>
      <source>{card} is not in the hand.</source>
      <translation>{card} हाथ में नहीं है।</translation>
    </message>
    <message>
      <source>{card} was just taken from the open pile, so it must stay for this turn.</source>
      <translation>{card} अभी ओपन डेक से लिया है, इसलिए इस बारी में इसे रखना होगा।</translation>
    </message>
    <message>
      <source>The hand cannot be declared without {card}: all 13 cards must be in melds, with two sequences, one of them pure.</source>
      <translation>{card} हटाकर यह हाथ डिक्लेयर नहीं हो सकता: सभी 13 पत्ते मेल्ड में होने चाहिए, जिनमें दो सीक्वेंस हों और उनमें से एक प्योर।</translation>
    </message>
    <message>
      <source>Nobody may drop in this deal.</source>
      <translation>इस डील में कोई ड्रॉप नहीं कर सकता।</translation>
    </message>
    <message>
      <source>You can drop only before you draw.</source>
      <translation>ड्रॉप सिर्फ़ पत्ता उठाने से पहले हो सकता है।</translation>
    </message>
    <message>
      <source>You have already drawn. Discard a card.</source>
      <translation>आपने पत्ता उठा लिया है। अब एक पत्ता फेंकें।</translation>
    </message>
    <message>
      <source>Void deal: nobody scores</source>
      <translation>डील रद्द: किसी को पॉइंट नहीं</translation>
    </message>
    <message>
      <source>You win {points} points</source>
      <translation>आपने {points} पॉइंट जीते</translation>
    </message>
    <message>
      <source>You dropped, and lose {points} points</source>
      <translation>आपने ड्रॉप किया और {points} पॉइंट गँवाए</translation>
    </message>
    <message>
      <source>You lose {points} points</source>
      <translation>आपने {points} पॉइंट गँवाए</translation>
    </message>
    <message>
      <source>The stock's last card was drawn, and neither player declared.</source>
      <translation>क्लोज़्ड डेक का आख़िरी पत्ता उठ गया, और किसी ने डिक्लेयर नहीं किया।</translation>
    </message>
    <message>
      <source>A drop after drawing costs {price}, whatever the cards.</source>
      <translation>पत्ता उठाने के बाद ड्रॉप के {price} लगते हैं, पत्ते चाहे जो हों।</translation>
    </message>
    <message>
      <source>A drop before the first draw costs {price}, whatever the cards.</source>
      <translation>पहला पत्ता उठाने से पहले ड्रॉप के {price} लगते हैं, पत्ते चाहे जो हों।</translation>
    </message>
    <message>
      <source>No pure sequence, so all 13 cards count.</source>
      <translation>प्योर सीक्वेंस नहीं है, इसलिए सभी 13 पत्तों के पॉइंट लगते हैं।</translation>
    </message>
    <message>
      <source>Scored with one pure sequence and no second: only that sequence is free.</source>
      <translation>गिनती में एक प्योर सीक्वेंस है, दूसरा सीक्वेंस नहीं: सिर्फ़ वह प्योर सीक्वेंस माफ़ है।</translation>
    </message>
    <message>
      <source>A pure sequence and a second sequence, so every meld is free: only loose cards count.</source>
      <translation>प्योर सीक्वेंस भी है और दूसरा सीक्वेंस भी, इसलिए हर मेल्ड माफ़ है: सिर्फ़ लूज़ पत्तों के पॉइंट लगते हैं।</translation>
    </message>
    <message>
      <source>{total}, capped at {cap}</source>
      <translation>{total}, पर सीमा {cap}</translation>
    </message>
    <message>
      <source>Your penalty: {total}</source>
      <translation>आपकी पेनल्टी: {total}</translation>
    </message>
    <message>
      <source>The computer's penalty: {total}</source>
      <translation>कंप्यूटर की पेनल्टी: {total}</translation>
    </message>
    <message>
      <source>Joker</source>
      <translation>जोकर</translation>
    </message>
    <message>
      <source>Reviewing your deals. Left: {count}</source>
      <translation>आपकी डीलों का रिव्यू चल रहा है। बाकी: {count}</translation>
    </message>
    <message>
      <source>Looking for mistakes in your deals…</source>
      <translation>आपकी डीलों में गलतियाँ ढूँढी जा रही हैं…</translation>
    </message>
    <message>
      <source>Deals that could not be reviewed: {count}.</source>
      <translation>जिन डीलों का रिव्यू नहीं हो सका: {count}।</translation>
    </message>
    <message>
      <source>{card}, {count} unseen</source>
      <translation>{card}, {count} अनदेखे</translation>
    </message>
    <message numerus="yes">
      <source>{count} drops left</source>
      <translation>
        <numerusform>{count} ड्रॉप बाकी</numerusform>
        <numerusform>{count} ड्रॉप बाकी</numerusform>
      </translation>
    </message>
    <message>
      <source>No drop left</source>
      <translation>ड्रॉप ख़त्म</translation>
    </message>
    <message>
      <source>Tie-break</source>
      <translation>टाई-ब्रेक</translation>
    </message>
    <message>
      <source>Deal {number} of {deals}</source>
      <translation>डील {number}/{deals}</translation>
    </message>
    <message>
      <source>Deal {count}</source>
      <translation>डील {count}</translation>
    </message>
    <message>
      <source>Out</source>
      <translation>बाहर</translation>
    </message>
    <message>
      <source>Dropped for {price}</source>
      <translation>ड्रॉप: {price}</translation>
    </message>
    <message>
      <source>Wrong show</source>
      <translation>गलत शो</translation>
    </message>
    <message>
      <source>Took {card}</source>
      <translation>{card} लिया</translation>
    </message>
    <message>
      <source>Drew</source>
      <translation>उठाया</translation>
    </message>
    <message>
      <source>Took {card}, threw its twin</source>
      <translation>{card} लिया, जुड़वाँ फेंका</translation>
    </message>
    <message>
      <source>Took {taken}, threw {card}</source>
      <translation>{taken} लिया, {card} फेंका</translation>
    </message>
    <message>
      <source>Threw {card}</source>
      <translation>{card} फेंका</translation>
    </message>
    <message>
      <source>Plays like an expert, with no habits to use.</source>
      <translation>एक्सपर्ट की तरह खेलता है, ऐसी कोई आदत नहीं जिसका फ़ायदा मिले।</translation>
    </message>
    <message>
      <source>Has a habit. Watch for it, or see it here after {count} deals.</source>
      <translation>इसकी एक आदत है। ख़ुद पकड़ें, या {count} डील के बाद यहाँ देखें।</translation>
    </message>
    <message>
      <source>Drops readily, even with hands that others would play.</source>
      <translation>झट से ड्रॉप कर देता है, ऐसे हाथ भी जिन्हें दूसरे खेल लेते।</translation>
    </message>
    <message>
      <source>Never drops, and so often pays in full.</source>
      <translation>कभी ड्रॉप नहीं करता, इसलिए अक्सर पूरे पॉइंट देता है।</translation>
    </message>
    <message>
      <source>Lives off the open pile, and so shows you much of the hand.</source>
      <translation>ओपन डेक के भरोसे खेलता है, इसलिए इसके काफ़ी पत्ते आपको दिख जाते हैं।</translation>
    </message>
    <message>
      <source>Clings to high cards early on, so a quick show costs it dearly.</source>
      <translation>शुरू में बड़े पत्ते पकड़े रहता है, इसलिए जल्दी शो होना इसे महँगा पड़ता है।</translation>
    </message>
    <message>
      <source>Watches what the next player takes, and holds back cards near it.</source>
      <translation>देखता है कि अगला खिलाड़ी क्या लेता है, और उसके आस-पास के पत्ते रोक लेता है।</translation>
    </message>
    <message>
      <source>You have not finished a deal together yet.</source>
      <translation>आपने अभी साथ में कोई डील पूरी नहीं की।</translation>
    </message>
    <message>
      <source>Deals together: {deals}
Won by you: {won} · by {name}: {lost}</source>
      <translation>साथ खेली डील: {deals}
आपने जीतीं: {won} · {name} ने: {lost}</translation>
    </message>
    <message>
      <source>You made no move in that deal.</source>
      <translation>उस डील में आपने कोई चाल नहीं चली।</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>तारीख़</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>गेम</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>लेवल</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>नतीजा</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>पॉइंट</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>नोट</translation>
    </message>
    <message>
      <source>Classic</source>
      <translation>क्लासिक</translation>
    </message>
    <message>
      <source>On the table</source>
      <translation>टेबल पर</translation>
    </message>
    <message>
      <source>practice</source>
      <translation>प्रैक्टिस</translation>
    </message>
    <message>
      <source>coached</source>
      <translation>मदद से</translation>
    </message>
    <message>
      <source>rejoined</source>
      <translation>रीजॉइन किया</translation>
    </message>
    <message>
      <source>counts as a drop</source>
      <translation>ड्रॉप में गिनी गई</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>खेल बाकी</translation>
    </message>
    <message>
      <source>Seats: {seats} · Deals: {deals}</source>
      <translation>सीटें: {seats} · डील: {deals}</translation>
    </message>
    <message>
      <source>Deal {number} · Turns: {turns}</source>
      <translation>डील {number} · बारियाँ: {turns}</translation>
    </message>
    <message>
      <source>Reviewing…</source>
      <translation>रिव्यू जारी…</translation>
    </message>
    <message>
      <source>Turn {turn} · {grade}: your chance in the match fell from {better} to {worse}</source>
      <translation>बारी {turn} · {grade}: आपका मैच जीतने का चांस {better} से घटकर {worse} हुआ</translation>
    </message>
    <message>
      <source>Turn {turn} · A sound way to play on</source>
      <translation>बारी {turn} · खेलते रहना हो, तो यह चाल ठीक है</translation>
    </message>
    <message>
      <source>Turn {turn} · You made the best move</source>
      <translation>बारी {turn} · आपने बेस्ट चाल चली</translation>
    </message>
    <message>
      <source>Turn {turn} · A good move, too close to the best to call</source>
      <translation>बारी {turn} · अच्छी चाल, लगभग बेस्ट के बराबर</translation>
    </message>
    <message>
      <source>Turn {turn} · {grade}: {points} points lost</source>
      <translation>बारी {turn} · {grade}: {points} पॉइंट का नुकसान</translation>
    </message>
    <message>
      <source>Luck of the deal</source>
      <translation>बँटे पत्तों की किस्मत</translation>
    </message>
    <message>
      <source>Your decisions</source>
      <translation>आपके फ़ैसले</translation>
    </message>
    <message>
      <source>Luck of the draws</source>
      <translation>उठाए पत्तों की किस्मत</translation>
    </message>
    <message>
      <source>Expected points across the deal</source>
      <translation>डील के दौरान अनुमानित पॉइंट</translation>
    </message>
    <message>
      <source>The draws, and the others' play</source>
      <translation>उठाए पत्ते, और दूसरों का खेल</translation>
    </message>
    <message>
      <source>How the others fared</source>
      <translation>दूसरों के नतीजे</translation>
    </message>
    <message>
      <source>Before the deal</source>
      <translation>डील से पहले</translation>
    </message>
    <message>
      <source>The cards dealt</source>
      <translation>बँटे हुए पत्ते</translation>
    </message>
    <message>
      <source>After the deal</source>
      <translation>डील के बाद</translation>
    </message>
    <message>
      <source>Your chance of winning the match, in %</source>
      <translation>आपका मैच जीतने का चांस, % में</translation>
    </message>
    <message>
      <source>Loose: {cards}</source>
      <translation>लूज़: {cards}</translation>
    </message>
    <message>
      <source>Points: {points}</source>
      <translation>पॉइंट: {points}</translation>
    </message>
    <message>
      <source>Points: {points}. Total: {total}</source>
      <translation>पॉइंट: {points}। कुल: {total}</translation>
    </message>
    <message>
      <source>Drew {card}</source>
      <translation>{card} उठाया</translation>
    </message>
    <message>
      <source>Declared</source>
      <translation>डिक्लेयर किया</translation>
    </message>
    <message>
      <source>Last in the deal</source>
      <translation>अंत तक टिके</translation>
    </message>
    <message>
      <source>Middle drop</source>
      <translation>मिडिल ड्रॉप</translation>
    </message>
    <message>
      <source>First drop</source>
      <translation>फ़र्स्ट ड्रॉप</translation>
    </message>
    <message>
      <source>Still playing</source>
      <translation>अभी खेल में</translation>
    </message>
    <message>
      <source>A loser pays at least {price}</source>
      <translation>हारने पर कम से कम {price}</translation>
    </message>
    <message>
      <source>No turn: half of {points}</source>
      <translation>बारी नहीं आई: {points} का आधा</translation>
    </message>
    <message>
      <source>No pure sequence</source>
      <translation>प्योर सीक्वेंस नहीं</translation>
    </message>
    <message>
      <source>No second sequence</source>
      <translation>दूसरा सीक्वेंस नहीं</translation>
    </message>
    <message>
      <source>You win the deal</source>
      <translation>आपने डील जीती</translation>
    </message>
    <message>
      <source>{name} wins the deal</source>
      <translation>{name} ने डील जीती</translation>
    </message>
    <message>
      <source>The stock ran out for the last time, and nobody declared.</source>
      <translation>क्लोज़्ड डेक आख़िरी बार भी ख़त्म हो गया, और किसी ने डिक्लेयर नहीं किया।</translation>
    </message>
    <message>
      <source>You are out, on {total}</source>
      <translation>आप {total} पर बाहर</translation>
    </message>
    <message>
      <source>You win the deal, and the match</source>
      <translation>आपने डील जीती, और मैच भी</translation>
    </message>
    <message>
      <source>You win the deal: {points}</source>
      <translation>आपने डील जीती: {points}</translation>
    </message>
    <message>
      <source>{name} is out</source>
      <translation>{name} बाहर</translation>
    </message>
    <message>
      <source>{count} players are out</source>
      <translation>{count} खिलाड़ी बाहर</translation>
    </message>
    <message>
      <source>The leaders are level, so one more deal between them decides.</source>
      <translation>सबसे आगे वाले बराबरी पर हैं, इसलिए उनके बीच एक और डील से फ़ैसला होगा।</translation>
    </message>
    <message>
      <source>That was the last deal.</source>
      <translation>यह आख़िरी डील थी।</translation>
    </message>
    <message>
      <source>Your show was wrong: {reason}.</source>
      <translation>आपका शो गलत था: {reason}।</translation>
    </message>
    <message>
      <source>Your cards made a declaration, but your groups did not. A real table would have charged you {price}.</source>
      <translation>आपके पत्ते डिक्लेयर के लायक थे, पर ग्रुप सही नहीं थे। असली टेबल पर आपके {price} पॉइंट लगते।</translation>
    </message>
    <message>
      <source>You may rejoin once.</source>
      <translation>आप एक बार रीजॉइन कर सकते हैं।</translation>
    </message>
    <message>
      <source>You may rejoin once. Your statistics will still say {place}.</source>
      <translation>आप एक बार रीजॉइन कर सकते हैं। आँकड़ों में आपका स्थान फिर भी {place} रहेगा।</translation>
    </message>
    <message>
      <source>You finish {place}.</source>
      <translation>आपका स्थान {place} रहा।</translation>
    </message>
    <message>
      <source>You get up {place}, on {total}</source>
      <translation>आपने {total} पर टेबल छोड़ी, स्थान: {place}</translation>
    </message>
    <message>
      <source>That includes {price} for the deal that you left.</source>
      <translation>इसमें बीच में छोड़ी डील के {price} शामिल हैं।</translation>
    </message>
    <message>
      <source>You win the match</source>
      <translation>आपने मैच जीता</translation>
    </message>
    <message>
      <source>{name} wins the match</source>
      <translation>{name} ने मैच जीता</translation>
    </message>
    <message>
      <source>You rejoined, so your statistics say {place}.</source>
      <translation>आपने रीजॉइन किया था, इसलिए आँकड़ों में आपका स्थान {place} है।</translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation>नौसिखिया</translation>
    </message>
    <message>
      <source>Casual</source>
      <translation>शौकिया</translation>
    </message>
    <message>
      <source>Strong</source>
      <translation>माहिर</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>एक्सपर्ट</translation>
    </message>
    <message>
      <source>Mixed</source>
      <translation>मिक्स</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>जीत</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>हार</translation>
    </message>
    <message>
      <source>Dropped</source>
      <translation>ड्रॉप</translation>
    </message>
    <message>
      <source>Void</source>
      <translation>रद्द</translation>
    </message>
    <message>
      <source>Abandoned</source>
      <translation>छोड़ दिया</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>अधूरा</translation>
    </message>
    <message>
      <source>ace</source>
      <translation>इक्का</translation>
    </message>
    <message>
      <source>jack</source>
      <translation>गुलाम</translation>
    </message>
    <message>
      <source>queen</source>
      <translation>बेगम</translation>
    </message>
    <message>
      <source>king</source>
      <translation>बादशाह</translation>
    </message>
    <message>
      <source>spades</source>
      <translation>हुकुम</translation>
    </message>
    <message>
      <source>hearts</source>
      <translation>पान</translation>
    </message>
    <message>
      <source>clubs</source>
      <translation>चिड़ी</translation>
    </message>
    <message>
      <source>diamonds</source>
      <translation>ईंट</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <translation>{suit} {rank}</translation>
    </message>
    <message>
      <source>Sequence</source>
      <translation>सीक्वेंस</translation>
    </message>
    <message>
      <source>Set</source>
      <translation>सेट</translation>
    </message>
    <message>
      <source>{points} points</source>
      <translation>{points} पॉइंट</translation>
    </message>
    <message>
      <source>needs a pure sequence</source>
      <translation>प्योर सीक्वेंस चाहिए</translation>
    </message>
    <message>
      <source>needs a 2nd sequence</source>
      <translation>दूसरा सीक्वेंस चाहिए</translation>
    </message>
    <message>
      <source>Computer</source>
      <translation>कंप्यूटर</translation>
    </message>
    <message>
      <source>1st</source>
      <translation>पहला</translation>
    </message>
    <message>
      <source>2nd</source>
      <translation>दूसरा</translation>
    </message>
    <message>
      <source>3rd</source>
      <translation>तीसरा</translation>
    </message>
    <message>
      <source>4th</source>
      <translation>चौथा</translation>
    </message>
    <message>
      <source>5th</source>
      <translation>पाँचवाँ</translation>
    </message>
    <message>
      <source>6th</source>
      <translation>छठा</translation>
    </message>
    <message>
      <source>{place} of {seats}</source>
      <translation>{seats} में {place}</translation>
    </message>
    <message>
      <source>Pool {limit}</source>
      <translation>पूल {limit}</translation>
    </message>
    <message>
      <source>{count} Deals</source>
      <translation>{count} डील्स</translation>
    </message>
    <message>
      <source>Points table</source>
      <translation>पॉइंट्स टेबल</translation>
    </message>
    <message>
      <source>Points, one deal</source>
      <translation>पॉइंट्स, एक डील</translation>
    </message>
    <message>
      <source>The open pile was shuffled into a new stock</source>
      <translation>ओपन डेक फेंटकर नया क्लोज़्ड डेक बना</translation>
    </message>
    <message>
      <source>You made a wrong show</source>
      <translation>आपने गलत शो किया</translation>
    </message>
    <message>
      <source>{name} drew from the stock</source>
      <translation>{name} ने क्लोज़्ड डेक से उठाया</translation>
    </message>
    <message>
      <source>{name} took {card}</source>
      <translation>{name} ने {card} लिया</translation>
    </message>
    <message>
      <source>{name} discarded {card}</source>
      <translation>{name} ने {card} फेंका</translation>
    </message>
    <message>
      <source>{name} declared with {card}</source>
      <translation>{name} ने {card} से डिक्लेयर किया</translation>
    </message>
    <message>
      <source>{name} dropped</source>
      <translation>{name} ने ड्रॉप किया</translation>
    </message>
    <message>
      <source>{name} made a wrong show</source>
      <translation>{name} ने गलत शो किया</translation>
    </message>
    <message>
      <source>The deal is over</source>
      <translation>डील ख़त्म</translation>
    </message>
    <message>
      <source>A wrong show: {reason}</source>
      <translation>गलत शो: {reason}</translation>
    </message>
    <message>
      <source>You are out of the match. Watch, or press Skip</source>
      <translation>आप मैच से बाहर हैं। खेल देखें, या “स्किप” दबाएँ</translation>
    </message>
    <message>
      <source>You dropped. Watch, or press Skip</source>
      <translation>आपने ड्रॉप किया। खेल देखें, या “स्किप” दबाएँ</translation>
    </message>
    <message>
      <source>{name} is playing</source>
      <translation>{name} की बारी</translation>
    </message>
    <message>
      <source>{name} is playing. Click the table to hurry</source>
      <translation>{name} की बारी। जल्दी के लिए टेबल पर क्लिक करें</translation>
    </message>
    <message>
      <source>The computer's turn</source>
      <translation>कंप्यूटर की बारी</translation>
    </message>
    <message>
      <source>The computer's turn. You can sort your cards meanwhile</source>
      <translation>कंप्यूटर की बारी। तब तक आप पत्ते जमा सकते हैं</translation>
    </message>
    <message>
      <source>Your turn: draw from the stock. A discarded wild cannot be taken</source>
      <translation>आपकी बारी: क्लोज़्ड डेक से उठाएँ। फेंका हुआ जोकर नहीं ले सकते</translation>
    </message>
    <message>
      <source>Your turn: draw. One card is left, and after it the deal is void</source>
      <translation>आपकी बारी: उठाएँ। एक ही पत्ता बचा है, उसके बाद डील रद्द</translation>
    </message>
    <message>
      <source>Your turn: draw</source>
      <translation>आपकी बारी: पत्ता उठाएँ</translation>
    </message>
    <message>
      <source>Your turn: draw from the stock or the open pile</source>
      <translation>आपकी बारी: क्लोज़्ड डेक या ओपन डेक से उठाएँ</translation>
    </message>
    <message>
      <source>You can win! Drag a card marked “Win” to Finish, or press Declare</source>
      <translation>जीत तैयार! “जीत” वाला पत्ता “फ़िनिश” में डालें, या “डिक्लेयर” दबाएँ</translation>
    </message>
    <message>
      <source>Your turn: the stock is empty, so your discard makes the deal void</source>
      <translation>आपकी बारी: क्लोज़्ड डेक खाली है, पत्ता फेंकते ही डील रद्द</translation>
    </message>
    <message>
      <source>Your turn: discard</source>
      <translation>आपकी बारी: पत्ता फेंकें</translation>
    </message>
    <message>
      <source>Your turn: drag a card to the open pile, or select it and press Discard</source>
      <translation>आपकी बारी: पत्ता ओपन डेक पर खींचें, या चुनकर “फेंकें” दबाएँ</translation>
    </message>
    <message>
      <source>Penalty: {price}, half of {full}</source>
      <translation>पेनल्टी: {price}, {full} की आधी</translation>
    </message>
    <message>
      <source>Penalty: {price}, if regrouped</source>
      <translation>पेनल्टी: {price}, ग्रुप बदलने पर</translation>
    </message>
    <message>
      <source>Penalty: {price}</source>
      <translation>पेनल्टी: {price}</translation>
    </message>
    <message>
      <source>Today: {points}</source>
      <translation>आज: {points}</translation>
    </message>
    <message>
      <source>Pools won: {won} of {pools}</source>
      <translation>पूल जीते: {pools} में से {won}</translation>
    </message>
    <message>
      <source>Match {number}</source>
      <translation>मैच {number}</translation>
    </message>
    <message>
      <source>Deal {number}</source>
      <translation>डील {number}</translation>
    </message>
    <message>
      <source>Indian Rummy</source>
      <translation>इंडियन रमी</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>सीखें</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>प्रैक्टिस</translation>
    </message>
    <message>
      <source>There is no player called {name}. Choose from {names}.</source>
      <translation>{name} नाम का कोई खिलाड़ी नहीं है। इनमें से चुनें: {names}।</translation>
    </message>
    <message>
      <source>there is no pure sequence</source>
      <translation>प्योर सीक्वेंस नहीं है</translation>
    </message>
    <message>
      <source>there is no second sequence</source>
      <translation>दूसरा सीक्वेंस नहीं है</translation>
    </message>
    <message>
      <source>{cards} could not be melded</source>
      <translation>{cards} के लिए कोई मेल्ड नहीं बना</translation>
    </message>
    <message>
      <source>Select only one card.</source>
      <translation>सिर्फ़ एक पत्ता चुनें।</translation>
    </message>
    <message>
      <source>{card} or {other}? Move back to {card}, or press Escape to unselect it.</source>
      <translation>{card} या {other}? {card} पर वापस जाएँ, या उसका चुनाव हटाने के लिए Escape दबाएँ।</translation>
    </message>
    <message>
      <source>Select one card first.</source>
      <translation>पहले एक पत्ता चुनें।</translation>
    </message>
    <message>
      <source>Only one card can go. Drag it by itself.</source>
      <translation>एक ही पत्ता फेंक सकते हैं। उसे अकेले खींचें।</translation>
    </message>
    <message>
      <source>A new deal means dropping this one. It costs {price} points.</source>
      <translation>नई डील के लिए इसे ड्रॉप करना होगा। इसके {price} पॉइंट लगेंगे।</translation>
    </message>
    <message>
      <source>Keep playing</source>
      <translation>खेलते रहें</translation>
    </message>
    <message>
      <source>Practise from the file</source>
      <translation>फ़ाइल से प्रैक्टिस करें</translation>
    </message>
    <message>
      <source>Resume my deal</source>
      <translation>मेरी डील जारी रखें</translation>
    </message>
    <message>
      <source>This is your own deal, and it has moved on. Practising marks it as coached.</source>
      <translation>यह आपकी अपनी डील है, और आगे बढ़ चुकी है। प्रैक्टिस करने पर यह “मदद से” खेली मानी जाएगी।</translation>
    </message>
    <message>
      <source>That result stands. Go back in a practice copy? Your match waits, marked as coached.</source>
      <translation>वह नतीजा नहीं बदलेगा। प्रैक्टिस कॉपी में पीछे जाएँ? आपका मैच रुका रहेगा, और “मदद से” खेला माना जाएगा।</translation>
    </message>
    <message>
      <source>That deal is over, and its result stands. Go back in a practice copy?</source>
      <translation>वह डील ख़त्म हो चुकी है, और उसका नतीजा नहीं बदलेगा। प्रैक्टिस कॉपी में पीछे जाएँ?</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>प्रैक्टिस करें</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>कैंसल</translation>
    </message>
    <message>
      <source>Drop out of this deal? It costs {price} points.</source>
      <translation>यह डील ड्रॉप करें? इसके {price} पॉइंट लगेंगे।</translation>
    </message>
    <message>
      <source>Drop out of this deal? It costs {price}, and takes you to {total}.</source>
      <translation>यह डील ड्रॉप करें? इसके {price} लगेंगे, और आपका स्कोर {total} हो जाएगा।</translation>
    </message>
    <message>
      <source>Dropping costs {price} points, and puts you out of the match.</source>
      <translation>ड्रॉप के {price} पॉइंट लगेंगे, और यह आपको मैच से बाहर कर देगा।</translation>
    </message>
    <message>
      <source>Show your hand? A wrong show costs {price} points.</source>
      <translation>शो करें? गलत शो के {price} पॉइंट लगते हैं।</translation>
    </message>
    <message>
      <source>Discard anyway</source>
      <translation>फिर भी फेंकें</translation>
    </message>
    <message>
      <source>You can win now by declaring. Discard without declaring?</source>
      <translation>आप अभी डिक्लेयर करके जीत सकते हैं। बिना डिक्लेयर किए पत्ता फेंकें?</translation>
    </message>
    <message>
      <source>{card} is wild, and the computer could take it. Discard it?</source>
      <translation>यह पत्ता ({card}) जोकर है, और कंप्यूटर इसे ले सकता है। इसे फेंकें?</translation>
    </message>
    <message>
      <source>{card} is wild. Discard it?</source>
      <translation>यह पत्ता ({card}) जोकर है। इसे फेंकें?</translation>
    </message>
    <message>
      <source>Keep it</source>
      <translation>इसे रखें</translation>
    </message>
    <message>
      <source>Keep my move</source>
      <translation>यही चाल चलें</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>दिखाएँ</translation>
    </message>
    <message>
      <source>Think again</source>
      <translation>फिर सोचें</translation>
    </message>
    <message>
      <source>The deal on the table is damaged, and cannot be resumed.</source>
      <translation>टेबल वाली डील का डेटा ख़राब है, इसलिए वह जारी नहीं रह सकती।</translation>
    </message>
    <message>
      <source>The history cannot be read: {reason}.</source>
      <translation>हिस्ट्री पढ़ी नहीं जा सकी: {reason}।</translation>
    </message>
    <message>
      <source>Finding a position…</source>
      <translation>सवाल ढूँढा जा रहा है…</translation>
    </message>
    <message>
      <source>Not quite. You will meet this one again</source>
      <translation>यह सही नहीं है। यह सवाल फिर आएगा</translation>
    </message>
    <message>
      <source>Right!</source>
      <translation>सही!</translation>
    </message>
    <message>
      <source>Close enough, but not the best</source>
      <translation>लगभग सही, पर बेस्ट नहीं</translation>
    </message>
    <message>
      <source>{right} of {count} right</source>
      <translation>{count} में से {right} सही</translation>
    </message>
    <message>
      <source>From your own play</source>
      <translation>आपके अपने खेल से</translation>
    </message>
    <message>
      <source>A fresh position</source>
      <translation>नया सवाल</translation>
    </message>
    <message>
      <source>You have met this one before</source>
      <translation>यह सवाल पहले भी आ चुका है</translation>
    </message>
    <message>
      <source>Turn {turn}</source>
      <translation>बारी {turn}</translation>
    </message>
    <message>
      <source>Well done. The tempting move was “{move}”. {cost}</source>
      <translation>बहुत बढ़िया। यहाँ “{move}” वाली चाल का लालच हो सकता था। {cost}</translation>
    </message>
    <message>
      <source>You chose “{move}”. {cost}</source>
      <translation>आपने “{move}” चुना। {cost}</translation>
    </message>
    <message>
      <source>None of your own are left for now. These are fresh.</source>
      <translation>आपके अपने खेल का कोई सवाल अभी नहीं बचा। ये नए हैं।</translation>
    </message>
    <message>
      <source>Press Next to go on.</source>
      <translation>जारी रखने के लिए “आगे” दबाएँ।</translation>
    </message>
    <message>
      <source>Which card goes?</source>
      <translation>कौन-सा पत्ता फेंकें?</translation>
    </message>
    <message>
      <source>Draw, take or drop?</source>
      <translation>क्लोज़्ड डेक, ओपन डेक या ड्रॉप?</translation>
    </message>
    <message>
      <source>Draw or take?</source>
      <translation>क्लोज़्ड डेक या ओपन डेक?</translation>
    </message>
    <message>
      <source>Click cards to select them, then press Group</source>
      <translation>क्लिक करके पत्ते चुनें, फिर “ग्रुप” दबाएँ</translation>
    </message>
    <message>
      <source>Not quite. {why}</source>
      <translation>यह सही नहीं। {why}</translation>
    </message>
    <message>
      <source>Give one card as the indicator: the one that sets the wilds.</source>
      <translation>कट जोकर के लिए एक पत्ता दें: जिससे जोकर तय होते हैं।</translation>
    </message>
    <message>
      <source>Give one open card: the top of the open pile.</source>
      <translation>एक खुला पत्ता दें: ओपन डेक में सबसे ऊपर वाला।</translation>
    </message>
    <message>
      <source>Stay out</source>
      <translation>बाहर रहें</translation>
    </message>
    <message>
      <source>Stay out of this Pool? You cannot rejoin later.</source>
      <translation>इस पूल से बाहर रहें? बाद में रीजॉइन नहीं हो सकेगा।</translation>
    </message>
    <message>
      <source>Back to the match</source>
      <translation>मैच पर लौटें</translation>
    </message>
    <message>
      <source>Getting up from the Points table in mid-deal is a drop. It costs {price}.</source>
      <translation>डील के बीच पॉइंट्स टेबल छोड़ना ड्रॉप माना जाता है। इसके {price} लगेंगे।</translation>
    </message>
    <message>
      <source>Get up</source>
      <translation>टेबल छोड़ें</translation>
    </message>
    <message>
      <source>Abandon it</source>
      <translation>छोड़ दें</translation>
    </message>
    <message>
      <source>Abandon your unfinished match? It counts as the place where you first went out, and its open deal costs {price}.</source>
      <translation>अधूरा मैच छोड़ दें? वही स्थान गिना जाएगा जो पहली बार बाहर होने पर था, और चालू डील के {price} लगेंगे।</translation>
    </message>
    <message>
      <source>Abandon your unfinished match? It counts as the place where you first went out.</source>
      <translation>अधूरा मैच छोड़ दें? वही स्थान गिना जाएगा जो पहली बार बाहर होने पर था।</translation>
    </message>
    <message>
      <source>Abandon your unfinished match? It counts as last place, and its open deal costs {price}.</source>
      <translation>अधूरा मैच छोड़ दें? आख़िरी स्थान गिना जाएगा, और चालू डील के {price} लगेंगे।</translation>
    </message>
    <message>
      <source>Abandon your unfinished match? It counts as last place.</source>
      <translation>अधूरा मैच छोड़ दें? आख़िरी स्थान गिना जाएगा।</translation>
    </message>
    <message>
      <source>Your match waits. The button at the top takes you back.</source>
      <translation>आपका मैच रुका हुआ है। ऊपर के बटन से उस पर लौट सकते हैं।</translation>
    </message>
    <message>
      <source>Your own deal was waiting, so it comes first.</source>
      <translation>आपकी अपनी डील बाकी थी, इसलिए पहले वही।</translation>
    </message>
    <message>
      <source>Your own game has these cards, so it now counts as coached.</source>
      <translation>आपके अपने गेम में यही पत्ते हैं, इसलिए अब वह “मदद से” खेला माना जाएगा।</translation>
    </message>
    <message>
      <source>Your move is taken back. This deal now counts as coached.</source>
      <translation>आपकी चाल वापस हो गई। यह डील अब “मदद से” खेली मानी जाएगी।</translation>
    </message>
    <message>
      <source>The result stands. From here on, this is practice.</source>
      <translation>नतीजा नहीं बदलेगा। यहाँ से आगे यह प्रैक्टिस है।</translation>
    </message>
    <message>
      <source>Your draw is taken back. You have seen a card, so a drop must wait for your next turn.</source>
      <translation>उठाया पत्ता वापस हो गया। आपने पत्ता देख लिया है, इसलिए अगली बारी से पहले ड्रॉप नहीं कर सकते।</translation>
    </message>
    <message>
      <source>This level is for Classic. A match keeps its own.</source>
      <translation>यह लेवल क्लासिक के लिए है। मैच का अपना लेवल बना रहता है।</translation>
    </message>
    <message>
      <source>The new level starts with the next deal.</source>
      <translation>नया लेवल अगली डील से लागू होगा।</translation>
    </message>
    <message>
      <source>Your cards now stay where you put them. See the Hand menu.</source>
      <translation>अब पत्ते वहीं रहेंगे जहाँ आप रखें। “हाथ” मेन्यू देखें।</translation>
    </message>
    <message>
      <source>No backup could be made: {reason}.</source>
      <translation>बैकअप नहीं बन सका: {reason}।</translation>
    </message>
    <message>
      <source>{file} cannot be opened. {reason}</source>
      <translation>{file} नहीं खुल सकी। {reason}</translation>
    </message>
    <message>
      <source>{file} cannot be saved. {reason}</source>
      <translation>{file} सेव नहीं हो सकी। {reason}</translation>
    </message>
    <message>
      <source>It is a folder, a pipe or a device, and not a file.</source>
      <translation>यह फ़ाइल नहीं, कोई फ़ोल्डर, पाइप या डिवाइस है।</translation>
    </message>
    <message>
      <source>There is no such file.</source>
      <translation>ऐसी कोई फ़ाइल नहीं है।</translation>
    </message>
    <message>
      <source>It has {count} moves, and the limit is {most}.</source>
      <translation>इसमें {count} चालें हैं, जबकि सीमा {most} है।</translation>
    </message>
    <message>
      <source>It is over 1 MB, far too large for a saved deal.</source>
      <translation>यह 1 MB से बड़ी है, सेव की हुई डील इतनी बड़ी नहीं होती।</translation>
    </message>
    <message>
      <source>It cannot be read: {cause}.</source>
      <translation>इसे पढ़ा नहीं जा सका: {cause}।</translation>
    </message>
    <message>
      <source>It is empty.</source>
      <translation>यह खाली है।</translation>
    </message>
    <message>
      <source>It is damaged or cut short at line {line}, or is not a saved deal.</source>
      <translation>यह लाइन {line} पर ख़राब या अधूरी है, या सेव की हुई डील नहीं है।</translation>
    </message>
    <message>
      <source>It is not UTF-8 text.</source>
      <translation>यह UTF-8 टेक्स्ट नहीं है।</translation>
    </message>
    <message>
      <source>the saved deals belong to a newer version of the game</source>
      <translation>सेव की हुई डीलें गेम के नए वर्ज़न की हैं</translation>
    </message>
    <message>
      <source>{file} is damaged</source>
      <translation>{file} ख़राब है</translation>
    </message>
    <message>
      <source>another program has locked {file}</source>
      <translation>किसी दूसरे प्रोग्राम ने {file} को लॉक कर रखा है</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>डिस्क भर गई है</translation>
    </message>
    <message>
      <source>{file} is a folder</source>
      <translation>{file} एक फ़ोल्डर है</translation>
    </message>
    <message>
      <source>{folder} cannot be written to</source>
      <translation>{folder} में लिखा नहीं जा सकता</translation>
    </message>
    <message>
      <source>{file} cannot be used ({reason})</source>
      <translation>{file} का इस्तेमाल नहीं हो सकता ({reason})</translation>
    </message>
    <message>
      <source>Damaged drills left out: {count}.</source>
      <translation>ख़राब होने से छोड़ी गई ड्रिल: {count}।</translation>
    </message>
    <message>
      <source>The file of saved deals was damaged. Deals recovered from it: {read}. From backups: {restored}. Any others are lost.

The damaged file is kept here: {path}</source>
      <translation>सेव की हुई डीलों की फ़ाइल ख़राब थी। उससे बचाई गई डीलें: {read}। बैकअप से: {restored}। इनके अलावा कोई थीं, तो खो गई हैं।

ख़राब फ़ाइल यहाँ रखी है: {path}</translation>
    </message>
    <message>
      <source>That deal is damaged, and cannot be opened.</source>
      <translation>उस डील का डेटा ख़राब है, इसलिए वह खुल नहीं सकती।</translation>
    </message>
    <message>
      <source>The history cannot be cleared: {reason}.</source>
      <translation>हिस्ट्री मिटाई नहीं जा सकी: {reason}।</translation>
    </message>
    <message>
      <source>Damaged deals left out of the history: {count}.</source>
      <translation>डेटा ख़राब होने से हिस्ट्री से छूटी डीलें: {count}।</translation>
    </message>
    <message>
      <source>it is the game's own store</source>
      <translation>यह गेम की अपनी डेटा फ़ाइल है</translation>
    </message>
    <message>
      <source>The history cannot be exported: {reason}.</source>
      <translation>हिस्ट्री एक्सपोर्ट नहीं हो सकी: {reason}।</translation>
    </message>
    <message>
      <source>The history cannot be imported: {reason}.</source>
      <translation>हिस्ट्री इंपोर्ट नहीं हो सकी: {reason}।</translation>
    </message>
    <message>
      <source>It was saved by a newer version of the game. Update to open it.</source>
      <translation>इसे गेम के नए वर्ज़न ने सेव किया है। खोलने के लिए गेम अपडेट करें।</translation>
    </message>
    <message>
      <source>It is damaged, or is not an exported history.</source>
      <translation>यह ख़राब है, या एक्सपोर्ट की हुई हिस्ट्री नहीं है।</translation>
    </message>
    <message>
      <source>About</source>
      <translation>गेम के बारे में</translation>
    </message>
    <message>
      <source>13-card Indian Rummy. The game makes no network connection.</source>
      <translation>13 पत्तों की इंडियन रमी। यह गेम किसी नेटवर्क से नहीं जुड़ता।</translation>
    </message>
    <message>
      <source>Built with Qt {version} and PySide6, under the LGPL v3.</source>
      <translation>Qt {version} और PySide6 से बना, LGPL v3 के तहत।</translation>
    </message>
    <message>
      <source>A model made the translations, and no native speaker has read them.</source>
      <translation>अनुवाद एक AI मॉडल ने किए हैं, और उस भाषा के किसी मूल वक्ता ने इन्हें नहीं पढ़ा है।</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>लाइसेंस</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>बंद करें</translation>
    </message>
    <message>
      <source>Saved as {file}</source>
      <translation>{file} नाम से सेव किया</translation>
    </message>
    <message>
      <source>Open a deal</source>
      <translation>डील खोलें</translation>
    </message>
    <message>
      <source>Rummy deals</source>
      <translation>रमी की डीलें</translation>
    </message>
    <message>
      <source>Save this deal</source>
      <translation>यह डील सेव करें</translation>
    </message>
    <message>
      <source>Export the history</source>
      <translation>हिस्ट्री एक्सपोर्ट करें</translation>
    </message>
    <message>
      <source>Rummy histories</source>
      <translation>रमी की हिस्ट्री</translation>
    </message>
    <message>
      <source>Import a history</source>
      <translation>हिस्ट्री इंपोर्ट करें</translation>
    </message>
    <message>
      <source>Deals and matches exported to {file}: {count}.</source>
      <translation>{file} में एक्सपोर्ट हुए डील और मैच: {count}।</translation>
    </message>
    <message>
      <source>Play a deal by number</source>
      <translation>नंबर से डील खेलें</translation>
    </message>
    <message>
      <source>The deal's number. It is practice, and does not count.</source>
      <translation>डील का नंबर। यह प्रैक्टिस है, और गिनी नहीं जाएगी।</translation>
    </message>
    <message>
      <source>Copied the number {number}</source>
      <translation>नंबर {number} कॉपी हुआ</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>सभी फ़ाइलें</translation>
    </message>
    <message>
      <source>Still to be finished: {count}. The history can resume them.</source>
      <translation>अभी अधूरे: {count}। इन्हें हिस्ट्री से जारी रख सकते हैं।</translation>
    </message>
    <message>
      <source>Played further in the file, and updated: {count}.</source>
      <translation>फ़ाइल में आगे तक खेले हुए थे, इसलिए अपडेट हुए: {count}।</translation>
    </message>
    <message>
      <source>{names}: played on both computers. The file's copy counts.</source>
      <translation>{names}: दोनों कंप्यूटरों पर खेल हुआ। फ़ाइल वाली कॉपी गिनी जाएगी।</translation>
    </message>
    <message>
      <source>{names}: played on both computers. The copy here counts.</source>
      <translation>{names}: दोनों कंप्यूटरों पर खेल हुआ। यहाँ वाली कॉपी गिनी जाएगी।</translation>
    </message>
    <message>
      <source>A result stands, and otherwise the later play counts. The other copy is kept in the history as practice.</source>
      <translation>नतीजा आ चुका हो तो वही रहता है, वरना बाद वाला खेल गिना जाता है। दूसरी कॉपी हिस्ट्री में प्रैक्टिस के तौर पर रहती है।</translation>
    </message>
    <message>
      <source>Your table now shows what the file had.</source>
      <translation>आपकी टेबल पर अब वही है जो फ़ाइल में था।</translation>
    </message>
    <message>
      <source>Deals and matches added to the history: {count}.</source>
      <translation>हिस्ट्री में जुड़े डील और मैच: {count}।</translation>
    </message>
    <message>
      <source>Something went wrong inside the game. You can carry on playing.

The details are in this file: {path}</source>
      <translation>गेम में कुछ गड़बड़ हुई। आप खेलना जारी रख सकते हैं।

पूरी जानकारी इस फ़ाइल में है: {path}</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>कैसे खेलें</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>विषय सूची</translation>
    </message>
    <message>
      <source>History and statistics</source>
      <translation>हिस्ट्री और आँकड़े</translation>
    </message>
    <message>
      <source>History</source>
      <translation>हिस्ट्री</translation>
    </message>
    <message>
      <source>Classic statistics</source>
      <translation>क्लासिक के आँकड़े</translation>
    </message>
    <message>
      <source>Match statistics</source>
      <translation>मैच के आँकड़े</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>जारी रखें</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>स्कोर</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>रीप्ले</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>रिव्यू</translation>
    </message>
    <message>
      <source>Play it again</source>
      <translation>फिर से खेलें</translation>
    </message>
    <message>
      <source>Clear the history…</source>
      <translation>हिस्ट्री मिटाएँ…</translation>
    </message>
    <message>
      <source>Reading the history…</source>
      <translation>हिस्ट्री खुल रही है…</translation>
    </message>
    <message>
      <source>Delete every past deal and all statistics? This cannot be undone.</source>
      <translation>सभी पुरानी डीलें और सारे आँकड़े मिटा दें? ये वापस नहीं आ सकेंगे।</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>मिटाएँ</translation>
    </message>
    <message>
      <source>New match</source>
      <translation>नया मैच</translation>
    </message>
    <message>
      <source>Optional</source>
      <translation>ज़रूरी नहीं</translation>
    </message>
    <message>
      <source>Judge my own hand</source>
      <translation>अपना हाथ ख़ुद परखें</translation>
    </message>
    <message>
      <source>As at a real table: no labels, Arrange, penalty, list of discards or Hint button. You may show any hand, and a wrong show costs {price}.</source>
      <translation>असली टेबल की तरह: लेबल, “जमाएँ”, पेनल्टी, फेंके पत्तों की सूची और “हिंट” बटन नहीं दिखते। आप कोई भी हाथ शो कर सकते हैं, और गलत शो के {price} लगते हैं।</translation>
    </message>
    <message>
      <source>Seats</source>
      <translation>सीटें</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>आपका नाम</translation>
    </message>
    <message>
      <source>Matches use Club rules: anyone may drop, a discarded wild cannot be taken, and an empty stock is refilled.</source>
      <translation>मैच में क्लब के नियम चलते हैं: कोई भी ड्रॉप कर सकता है, फेंका हुआ जोकर नहीं ले सकते, और क्लोज़्ड डेक खाली होने पर फिर भरा जाता है।</translation>
    </message>
    <message>
      <source>A match's number. It is practice.</source>
      <translation>मैच का नंबर। यह प्रैक्टिस है।</translation>
    </message>
    <message>
      <source>By number…</source>
      <translation>मैच नंबर…</translation>
    </message>
    <message>
      <source>Sit down</source>
      <translation>बैठें</translation>
    </message>
    <message>
      <source>The losers pay each deal's winner. Stay as long as you like.</source>
      <translation>हारने वाले हर डील के विजेता को पॉइंट देते हैं। जब तक चाहें, खेलें।</translation>
    </message>
    <message>
      <source>Reach {limit} points and you are out. The last one in wins.</source>
      <translation>{limit} पॉइंट होते ही आप बाहर। जो अंत तक टिके, वह जीता।</translation>
    </message>
    <message>
      <source>Losers pay the winner in chips. Most chips after {count} deals wins.</source>
      <translation>विजेता को हारने वालों से चिप्स मिलते हैं। {count} डील के बाद जिसके चिप्स सबसे ज़्यादा, वह जीता।</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>चालें</translation>
    </message>
    <message>
      <source>The stock, fixed before the first move. Drawn cards are dimmed</source>
      <translation>क्लोज़्ड डेक, जो पहली चाल से पहले ही तय था। उठ चुके पत्ते धुँधले हैं</translation>
    </message>
    <message>
      <source>Open pile, top card last</source>
      <translation>ओपन डेक (सबसे नया आख़िर में)</translation>
    </message>
    <message>
      <source>The computer's hand</source>
      <translation>कंप्यूटर का हाथ</translation>
    </message>
    <message>
      <source>The expert's hand</source>
      <translation>एक्सपर्ट का हाथ</translation>
    </message>
    <message>
      <source>Your hand</source>
      <translation>आपका हाथ</translation>
    </message>
    <message>
      <source>Indicator: {card}. Wild rank: {rank}</source>
      <translation>कट जोकर: {card}। जोकर की रैंक: {rank}</translation>
    </message>
    <message>
      <source>‹ Previous</source>
      <translation>‹ पीछे</translation>
    </message>
    <message>
      <source>Next ›</source>
      <translation>आगे ›</translation>
    </message>
    <message>
      <source>As dealt</source>
      <translation>जैसे बँटे थे</translation>
    </message>
    <message>
      <source>‹ Scores</source>
      <translation>‹ स्कोर</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>कुल</translation>
    </message>
    <message>
      <source>Today's deal {place}</source>
      <translation>आज की डील {place}</translation>
    </message>
    <message>
      <source>Back to my own deal</source>
      <translation>मेरी डील पर लौटें</translation>
    </message>
    <message>
      <source>Today's deals</source>
      <translation>आज की डीलें</translation>
    </message>
    <message>
      <source>The same five for everyone. Your record is not affected.</source>
      <translation>सबके लिए वही पाँच। आपके रिकॉर्ड पर असर नहीं पड़ता।</translation>
    </message>
    <message>
      <source>Click your result to see where the expert differs, or its result to watch it play.</source>
      <translation>अपने नतीजे पर क्लिक करके देखें कि एक्सपर्ट कहाँ अलग चलता, या उसके नतीजे पर क्लिक करके उसका खेल देखें।</translation>
    </message>
    <message>
      <source>* With help</source>
      <translation>* मदद से</translation>
    </message>
    <message>
      <source>Seen so far</source>
      <translation>अब तक दिखे</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>कोच</translation>
    </message>
    <message>
      <source>Drills</source>
      <translation>ड्रिल</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>आगे</translation>
    </message>
    <message>
      <source>Type them like 4H 5H 6H QS JK, or click them below</source>
      <translation>ऐसे लिखें: 4H 5H 6H QS JK, या नीचे क्लिक करें</translation>
    </message>
    <message>
      <source>Your cards</source>
      <translation>आपके पत्ते</translation>
    </message>
    <message>
      <source>Wild indicator</source>
      <translation>कट जोकर</translation>
    </message>
    <message>
      <source>Open card</source>
      <translation>खुला पत्ता</translation>
    </message>
    <message>
      <source>It is my first turn</source>
      <translation>यह मेरी पहली बारी है</translation>
    </message>
    <message>
      <source>I have drawn</source>
      <translation>मैंने पत्ता उठा लिया</translation>
    </message>
    <message>
      <source>Ask the coach</source>
      <translation>कोच से पूछें</translation>
    </message>
    <message>
      <source>‹ Learn</source>
      <translation>‹ सीखें</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>सब हटाएँ</translation>
    </message>
    <message>
      <source>Remove the last</source>
      <translation>आख़िरी हटाएँ</translation>
    </message>
    <message>
      <source>Set up a hand</source>
      <translation>अपना हाथ बनाएँ</translation>
    </message>
    <message>
      <source>Your cards: {count} of {wanted}</source>
      <translation>आपके पत्ते: {wanted} में से {count}</translation>
    </message>
    <message>
      <source>Now the indicator: the card turned up to set the wilds.</source>
      <translation>अब कट जोकर: वह पत्ता जो जोकर तय करने के लिए खोला जाता है।</translation>
    </message>
    <message>
      <source>Last, the top card of the open pile. Then ask the coach.</source>
      <translation>आख़िर में ओपन डेक का सबसे ऊपर वाला पत्ता। फिर कोच से पूछें।</translation>
    </message>
    <message>
      <source>The coach is thinking…</source>
      <translation>कोच सोच रहा है…</translation>
    </message>
    <message>
      <source>Change the cards</source>
      <translation>पत्ते बदलें</translation>
    </message>
    <message>
      <source>Back to the game</source>
      <translation>गेम पर लौटें</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>पाठ</translation>
    </message>
    <message>
      <source>Your mistakes: {count}</source>
      <translation>आपकी गलतियाँ: {count}</translation>
    </message>
    <message>
      <source>A mix of all</source>
      <translation>मिले-जुले सवाल</translation>
    </message>
    <message>
      <source>Lesson {lesson} of {lessons} · step {step} of {steps}</source>
      <translation>पाठ {lesson}/{lessons} · स्टेप {step}/{steps}</translation>
    </message>
    <message>
      <source>Next lesson</source>
      <translation>अगला पाठ</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>हो गया</translation>
    </message>
    <message>
      <source>Your play</source>
      <translation>आपका खेल</translation>
    </message>
    <message>
      <source>A rating needs {least} deals, and you have {count}. Moves after a hint do not count.</source>
      <translation>रेटिंग के लिए {least} डील चाहिए; अभी {count} गिनी गई हैं। हिंट के बाद की चालें नहीं गिनी जातीं।</translation>
    </message>
    <message>
      <source>Out of 100; likely {low} to {high}. Over {deals} deals, a decision cost you {loss} points.</source>
      <translation>100 में से; अंदाज़न {low} से {high}। {deals} डील में आपको हर फ़ैसले पर औसतन {loss} पॉइंट का नुकसान हुआ।</translation>
    </message>
    <message>
      <source>Costs you most: {theme}, {points} points a deal</source>
      <translation>सबसे ज़्यादा नुकसान: {theme}, हर डील में {points} पॉइंट</translation>
    </message>
    <message>
      <source>With the tutor on, a deal counts as coached, and is not rated.</source>
      <translation>ट्यूटर चालू हो तो डील “मदद से” खेली मानी जाती है, और रेटिंग में नहीं गिनी जाती।</translation>
    </message>
    <message>
      <source>Play Classic</source>
      <translation>क्लासिक खेलें</translation>
    </message>
    <message>
      <source>New deal</source>
      <translation>नई डील</translation>
    </message>
    <message>
      <source>Deals are not being saved: {reason}.</source>
      <translation>डीलें सेव नहीं हो रहीं: {reason}।</translation>
    </message>
    <message>
      <source>Your latest moves are not saved: {reason}.</source>
      <translation>आपकी ताज़ा चालें सेव नहीं हुईं: {reason}।</translation>
    </message>
    <message>
      <source>Quit anyway</source>
      <translation>फिर भी बंद करें</translation>
    </message>
    <message>
      <source>Save as…</source>
      <translation>इस नाम से सेव करें…</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>गेम (&amp;G)</translation>
    </message>
    <message>
      <source>Deal again</source>
      <translation>फिर बाँटें</translation>
    </message>
    <message>
      <source>New match…</source>
      <translation>नया मैच…</translation>
    </message>
    <message>
      <source>Next deal</source>
      <translation>अगली डील</translation>
    </message>
    <message>
      <source>Rejoin</source>
      <translation>रीजॉइन</translation>
    </message>
    <message>
      <source>Final standings</source>
      <translation>फ़ाइनल नतीजे</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>रीमैच</translation>
    </message>
    <message>
      <source>Last deal</source>
      <translation>पिछली डील</translation>
    </message>
    <message>
      <source>Get up from the table</source>
      <translation>टेबल छोड़ें</translation>
    </message>
    <message>
      <source>Abandon the match…</source>
      <translation>मैच छोड़ दें…</translation>
    </message>
    <message>
      <source>Play a deal by number…</source>
      <translation>नंबर से डील खेलें…</translation>
    </message>
    <message>
      <source>Copy the deal's number</source>
      <translation>डील का नंबर कॉपी करें</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>खोलें…</translation>
    </message>
    <message>
      <source>Replay this deal</source>
      <translation>इस डील का रीप्ले</translation>
    </message>
    <message>
      <source>Review this deal</source>
      <translation>इस डील का रिव्यू</translation>
    </message>
    <message>
      <source>Export the history…</source>
      <translation>हिस्ट्री एक्सपोर्ट करें…</translation>
    </message>
    <message>
      <source>Import a history…</source>
      <translation>हिस्ट्री इंपोर्ट करें…</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>गेम बंद करें</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>चाल (&amp;P)</translation>
    </message>
    <message>
      <source>Take the open card</source>
      <translation>खुला पत्ता लें</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>फेंकें</translation>
    </message>
    <message>
      <source>Declare</source>
      <translation>डिक्लेयर</translation>
    </message>
    <message>
      <source>Drop</source>
      <translation>ड्रॉप</translation>
    </message>
    <message>
      <source>Skip to the result</source>
      <translation>नतीजे तक स्किप करें</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>स्किप</translation>
    </message>
    <message>
      <source>Take back my last move</source>
      <translation>पिछली चाल वापस लें</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>हिंट</translation>
    </message>
    <message>
      <source>H&amp;and</source>
      <translation>हाथ (&amp;A)</translation>
    </message>
    <message>
      <source>Undo arranging</source>
      <translation>जमावट अनडू करें</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>रीडू</translation>
    </message>
    <message>
      <source>Arrange</source>
      <translation>जमाएँ</translation>
    </message>
    <message>
      <source>Show the cheapest grouping</source>
      <translation>सबसे कम पॉइंट वाले ग्रुप दिखाएँ</translation>
    </message>
    <message>
      <source>Sort by suit</source>
      <translation>सूट से लगाएँ</translation>
    </message>
    <message>
      <source>By suit</source>
      <translation>सूट से</translation>
    </message>
    <message>
      <source>Sort by rank</source>
      <translation>रैंक से लगाएँ</translation>
    </message>
    <message>
      <source>By rank</source>
      <translation>रैंक से</translation>
    </message>
    <message>
      <source>Select the card in focus</source>
      <translation>फ़ोकस वाला पत्ता चुनें</translation>
    </message>
    <message>
      <source>Group the selected cards</source>
      <translation>चुने पत्तों का ग्रुप बनाएँ</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>ग्रुप</translation>
    </message>
    <message>
      <source>Move the card left</source>
      <translation>पत्ता बाएँ खिसकाएँ</translation>
    </message>
    <message>
      <source>Move the card right</source>
      <translation>पत्ता दाएँ खिसकाएँ</translation>
    </message>
    <message>
      <source>&amp;Settings</source>
      <translation>सेटिंग (&amp;S)</translation>
    </message>
    <message>
      <source>Hide the panel</source>
      <translation>पैनल छिपाएँ</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>मदद (&amp;H)</translation>
    </message>
    <message>
      <source>Show the introduction</source>
      <translation>परिचय दिखाएँ</translation>
    </message>
    <message>
      <source>Tutor: stop me before a costly move</source>
      <translation>ट्यूटर: महँगी चाल से पहले मुझे रोकें</translation>
    </message>
    <message>
      <source>Arrange after every draw</source>
      <translation>हर बार उठाने के बाद जमाएँ</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>धीमा</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>सामान्य</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>तेज़</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>बंद</translation>
    </message>
    <message>
      <source>Animation</source>
      <translation>एनिमेशन</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>आवाज़</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>म्यूट</translation>
    </message>
    <message>
      <source>Quiet</source>
      <translation>धीमी</translation>
    </message>
    <message>
      <source>Loud</source>
      <translation>तेज़</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>भाषा</translation>
    </message>
    <message>
      <source>Same as the system</source>
      <translation>सिस्टम जैसी</translation>
    </message>
    <message>
      <source>Four-colour deck</source>
      <translation>चार रंग के पत्ते</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>हाई कंट्रास्ट</translation>
    </message>
    <message>
      <source>Ask before discarding a wild</source>
      <translation>जोकर फेंकने से पहले पूछें</translation>
    </message>
    <message>
      <source>Drop ({price})</source>
      <translation>ड्रॉप ({price})</translation>
    </message>
    <message>
      <source>Show the panel</source>
      <translation>पैनल दिखाएँ</translation>
    </message>
    <message>
      <source>Hide panel</source>
      <translation>पैनल छिपाएँ</translation>
    </message>
    <message>
      <source>Show panel</source>
      <translation>पैनल दिखाएँ</translation>
    </message>
    <message>
      <source>Practice: not counted</source>
      <translation>प्रैक्टिस: गिनती में नहीं</translation>
    </message>
    <message>
      <source>Try again from here</source>
      <translation>यहाँ से फिर खेलें</translation>
    </message>
    <message>
      <source>Next difference</source>
      <translation>अगला फ़र्क</translation>
    </message>
    <message>
      <source>Next slip</source>
      <translation>अगली चूक</translation>
    </message>
    <message>
      <source>The expert, with your cards: {points}</source>
      <translation>आपके ही पत्तों से एक्सपर्ट: {points}</translation>
    </message>
    <message>
      <source>dealt</source>
      <translation>बँटे पत्ते</translation>
    </message>
    <message>
      <source>result</source>
      <translation>नतीजा</translation>
    </message>
    <message>
      <source>The expert agrees with every move that you made.</source>
      <translation>एक्सपर्ट आपकी हर चाल से सहमत है।</translation>
    </message>
    <message>
      <source>Wins this deal {share}%</source>
      <translation>इस डील में जीत {share}%</translation>
    </message>
    <message>
      <source>Wins this deal {share}% · a loss costs {lost}</source>
      <translation>इस डील में जीत {share}% · हारने पर औसतन {lost} पॉइंट</translation>
    </message>
    <message>
      <source>Wins {share}% · a win brings {won} · a loss costs {lost}</source>
      <translation>जीत {share}% · जीतने पर {won} मिलते हैं · हारने पर {lost} लगते हैं</translation>
    </message>
    <message>
      <source>A gap this small is within the coach's error.</source>
      <translation>इतना छोटा फ़र्क कोच के अंदाज़े की चूक के भीतर है।</translation>
    </message>
    <message>
      <source>“{move}” scores a little higher. When it is this close, the coach advises the move with the plainer reason.</source>
      <translation>“{move}” का स्कोर थोड़ा ज़्यादा है। फ़र्क़ इतना कम हो, तो कोच वह चाल बताता है जिसकी वजह ज़्यादा साफ़ हो।</translation>
    </message>
    <message>
      <source>More</source>
      <translation>और देखें</translation>
    </message>
    <message>
      <source>Play it out</source>
      <translation>कंप्यूटर से जाँच कराएँ</translation>
    </message>
    <message>
      <source>Your chance of winning the match after each move</source>
      <translation>हर चाल के बाद आपका मैच जीतने का चांस</translation>
    </message>
    <message>
      <source>Expected points if you play on well. Opponent: {level}</source>
      <translation>{level} लेवल के ख़िलाफ़ आगे अच्छा खेलने पर अनुमानित पॉइंट</translation>
    </message>
    <message>
      <source>Less</source>
      <translation>कम दिखाएँ</translation>
    </message>
    <message>
      <source>In {count} deals between experts, “{move}” scored {lead} ± {interval} points against “{rival}”.</source>
      <translation>एक्सपर्ट खिलाड़ियों की {count} डील में “{rival}” के मुकाबले “{move}” का स्कोर {lead} ± {interval} पॉइंट रहा।</translation>
    </message>
    <message>
      <source>open</source>
      <translation>खुला</translation>
    </message>
    <message>
      <source>Cards that would win</source>
      <translation>जिताने वाले पत्ते</translation>
    </message>
    <message>
      <source>Press Hint for the best move, and why.</source>
      <translation>बेस्ट चाल और उसकी वजह के लिए “हिंट” दबाएँ।</translation>
    </message>
    <message>
      <source>Review grades your decisions.</source>
      <translation>“रिव्यू” आपके फ़ैसलों को परखता है।</translation>
    </message>
    <message>
      <source>When the deal is over, Review grades your decisions.</source>
      <translation>डील ख़त्म होने पर “रिव्यू” आपके फ़ैसलों को परखता है।</translation>
    </message>
    <message>
      <source>You judge your own hand, so there are no labels, penalty or list of discards. If you are stuck, the Play menu has a hint.</source>
      <translation>अपना हाथ आपको ख़ुद परखना है, इसलिए लेबल, पेनल्टी और फेंके पत्तों की सूची नहीं दिखती। अटकें तो “चाल” मेन्यू में हिंट है।</translation>
    </message>
    <message>
      <source>The open card wins.</source>
      <translation>खुले पत्ते से आप जीत जाते हैं।</translation>
    </message>
    <message>
      <source>It depends on your discard. Select a card to see.</source>
      <translation>यह इस पर निर्भर है कि आप क्या फेंकते हैं। देखने के लिए एक पत्ता चुनें।</translation>
    </message>
    <message>
      <source>Also</source>
      <translation>ये भी</translation>
    </message>
    <message>
      <source>This hand is ready to declare.</source>
      <translation>यह हाथ डिक्लेयर के लिए तैयार है।</translation>
    </message>
    <message>
      <source>Cards that would win if you throw {card}</source>
      <translation>{card} फेंकने पर जिताने वाले पत्ते</translation>
    </message>
    <message>
      <source>None of them is left to draw.</source>
      <translation>इनमें से कोई उठाने को नहीं बचा।</translation>
    </message>
    <message>
      <source>Any wild wins too.</source>
      <translation>कोई भी जोकर मिले, तब भी जीत है।</translation>
    </message>
    <message>
      <source>You are {count} cards from a win.</source>
      <translation>आप जीत से {count} पत्ते दूर हैं।</translation>
    </message>
    <message>
      <source>If you throw {card}, you are {count} cards from a win.</source>
      <translation>{card} फेंकने पर आप जीत से {count} पत्ते दूर होंगे।</translation>
    </message>
    <message>
      <source>For a pure sequence</source>
      <translation>प्योर सीक्वेंस के लिए</translation>
    </message>
    <message>
      <source>Waiting for</source>
      <translation>इनका इंतज़ार</translation>
    </message>
    <message>
      <source>Many other cards would help too.</source>
      <translation>और भी कई पत्ते काम आएँगे।</translation>
    </message>
    <message>
      <source>Many cards would help.</source>
      <translation>कई पत्ते काम आएँगे।</translation>
    </message>
    <message>
      <source>Deals</source>
      <translation>डील</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>जीत</translation>
    </message>
    <message>
      <source>Share won</source>
      <translation>जीत का %</translation>
    </message>
    <message>
      <source>Losses</source>
      <translation>हार</translation>
    </message>
    <message>
      <source>Drops</source>
      <translation>ड्रॉप</translation>
    </message>
    <message>
      <source>Voids</source>
      <translation>रद्द</translation>
    </message>
    <message>
      <source>Points per deal</source>
      <translation>पॉइंट प्रति डील</translation>
    </message>
    <message>
      <source>Win streak</source>
      <translation>लगातार जीत</translation>
    </message>
    <message>
      <source>Best streak</source>
      <translation>बेस्ट सिलसिला</translation>
    </message>
    <message>
      <source>Coached</source>
      <translation>मदद से</translation>
    </message>
    <message>
      <source>All levels</source>
      <translation>सभी लेवल</translation>
    </message>
    <message>
      <source>Net points over time</source>
      <translation>समय के साथ नेट पॉइंट</translation>
    </message>
    <message>
      <source>Finish a deal to start this chart.</source>
      <translation>यह चार्ट शुरू करने के लिए एक डील पूरी करें।</translation>
    </message>
    <message>
      <source>Points lost per decision, over 10 deals</source>
      <translation>हर फ़ैसले पर गँवाए पॉइंट, 10 डील का औसत</translation>
    </message>
    <message>
      <source>Finish a deal without help to start this chart.</source>
      <translation>यह चार्ट शुरू करने के लिए बिना मदद के एक डील पूरी करें।</translation>
    </message>
    <message>
      <source>Practice deals do not count. Coached deals had help, such as a hint or a take-back.</source>
      <translation>प्रैक्टिस डीलें नहीं गिनी जातीं। “मदद से” वे डीलें हैं जिनमें हिंट या चाल वापस लेने जैसी मदद ली गई।</translation>
    </message>
    <message>
      <source>Who got the wilds</source>
      <translation>जोकर किसे मिले</translation>
    </message>
    <message>
      <source>Dealt</source>
      <translation>बँटने पर</translation>
    </message>
    <message>
      <source>Drawn from the stock</source>
      <translation>क्लोज़्ड डेक से उठाए</translation>
    </message>
    <message>
      <source>Latest deals counted: {count}. With a fair shuffle, a figure falls outside its range about one time in 20.</source>
      <translation>गिनी गई ताज़ा डीलें: {count}। ईमानदारी से फेंटने पर भी कोई आँकड़ा करीब 20 में से एक बार अपने दायरे से बाहर जाता है।</translation>
    </message>
    <message>
      <source>{count} (chance gives {low} to {high})</source>
      <translation>{count} (संयोग से {low} से {high})</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>फ़ॉर्मैट</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>मैच</translation>
    </message>
    <message>
      <source>Mean place</source>
      <translation>औसत स्थान</translation>
    </message>
    <message>
      <source>rejoined on {total}</source>
      <translation>{total} पर रीजॉइन</translation>
    </message>
    <message>
      <source>{points} · drop</source>
      <translation>{points} · ड्रॉप</translation>
    </message>
    <message>
      <source>{points} · wrong show</source>
      <translation>{points} · गलत शो</translation>
    </message>
    <message>
      <source>The computer's known cards</source>
      <translation>कंप्यूटर के दिखे हुए पत्ते</translation>
    </message>
    <message>
      <source>None yet. Cards taken from the open pile show here.</source>
      <translation>अभी कोई नहीं। ओपन डेक से लिए पत्ते यहाँ दिखेंगे।</translation>
    </message>
    <message>
      <source>Known cards</source>
      <translation>दिखे हुए पत्ते</translation>
    </message>
    <message>
      <source>Wild: {rank}</source>
      <translation>जोकर: {rank}</translation>
    </message>
    <message>
      <source>Loose cards</source>
      <translation>लूज़ पत्ते</translation>
    </message>
    <message>
      <source>Pure</source>
      <translation>प्योर</translation>
    </message>
    <message>
      <source>Impure</source>
      <translation>इम्प्योर</translation>
    </message>
    <message>
      <source>To declare</source>
      <translation>डिक्लेयर के लिए</translation>
    </message>
    <message>
      <source>Wild: every {rank}, and the jokers</source>
      <translation>जोकर: हर {rank}, और प्रिंटेड जोकर</translation>
    </message>
    <message>
      <source>A pure sequence</source>
      <translation>एक प्योर सीक्वेंस</translation>
    </message>
    <message>
      <source>Pure sequence, if regrouped</source>
      <translation>प्योर सीक्वेंस, ग्रुप बदलने पर</translation>
    </message>
    <message>
      <source>A second sequence</source>
      <translation>दूसरा सीक्वेंस</translation>
    </message>
    <message>
      <source>2nd sequence, if regrouped</source>
      <translation>दूसरा सीक्वेंस, ग्रुप बदलने पर</translation>
    </message>
    <message>
      <source>All 13 cards in melds</source>
      <translation>सभी 13 पत्ते मेल्ड में</translation>
    </message>
    <message>
      <source>Your penalty if the computer declared now</source>
      <translation>कंप्यूटर अभी डिक्लेयर करे तो आपकी पेनल्टी</translation>
    </message>
    <message>
      <source>Your penalty after the cheapest discard</source>
      <translation>एक पत्ता फेंकने पर आपकी सबसे कम पेनल्टी</translation>
    </message>
    <message>
      <source>Your penalty if someone declared now</source>
      <translation>कोई अभी डिक्लेयर करे तो आपकी पेनल्टी</translation>
    </message>
    <message>
      <source>Half of {points}, until your first draw.</source>
      <translation>पहला पत्ता उठाने से पहले {points} का आधा ही लगता है।</translation>
    </message>
    <message>
      <source>That is with the best grouping. This one makes {shown}.</source>
      <translation>सबसे अच्छे ग्रुप से इतना लगेगा; अभी के ग्रुप से {shown}।</translation>
    </message>
    <message>
      <source>A loser always pays at least {price}.</source>
      <translation>हारने वाले को कम से कम {price} देने होते हैं।</translation>
    </message>
    <message>
      <source>Your cards add up to {points}, but {cap} is the most.</source>
      <translation>आपके पत्तों का जोड़ {points} है, पर {cap} से ज़्यादा नहीं लगते।</translation>
    </message>
    <message>
      <source>Show me the {points}</source>
      <translation>ऐसे जमाएँ ({points} पॉइंट)</translation>
    </message>
    <message>
      <source>Deals won: {count}</source>
      <translation>जीती डीलें: {count}</translation>
    </message>
    <message>
      <source>out in deal {count}</source>
      <translation>डील {count} में बाहर</translation>
    </message>
    <message>
      <source>Totals after each deal</source>
      <translation>हर डील के बाद कुल स्कोर</translation>
    </message>
    <message>
      <source>start</source>
      <translation>शुरुआत</translation>
    </message>
    <message>
      <source>deal {count}</source>
      <translation>डील {count}</translation>
    </message>
    <message>
      <source>Wild</source>
      <translation>जोकर</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>ठीक है</translation>
    </message>
    <message>
      <source>One of the computer's cards</source>
      <translation>कंप्यूटर का एक पत्ता</translation>
    </message>
    <message>
      <source>Computer · {level}</source>
      <translation>कंप्यूटर · {level}</translation>
    </message>
    <message>
      <source>Drew from the stock</source>
      <translation>क्लोज़्ड डेक से उठाया</translation>
    </message>
    <message>
      <source>Discarded {card}</source>
      <translation>{card} फेंका</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>फ़िनिश</translation>
    </message>
    <message>
      <source>To draw, drag the card down to your hand, or click it.</source>
      <translation>पत्ता उठाने के लिए उसे नीचे अपने हाथ तक खींचें, या उस पर क्लिक करें।</translation>
    </message>
    <message>
      <source>Drop a card on the open pile to discard it, or in your hand.</source>
      <translation>पत्ता फेंकना हो तो उसे ओपन डेक पर छोड़ें, वरना अपने हाथ में।</translation>
    </message>
    <message>
      <source>Add here: {group}</source>
      <translation>यहाँ जोड़ें: {group}</translation>
    </message>
    <message>
      <source>Add here</source>
      <translation>यहाँ जोड़ें</translation>
    </message>
    <message>
      <source>Equal</source>
      <translation>बराबर</translation>
    </message>
    <message>
      <source>Win</source>
      <translation>जीत</translation>
    </message>
    <message>
      <source>New</source>
      <translation>नया</translation>
    </message>
    <message>
      <source>New to rummy? Take the lessons</source>
      <translation>रमी में नए हैं? पाठों से सीखें</translation>
    </message>
    <message>
      <source>In this deal every {rank} and both jokers can stand in for any card.</source>
      <translation>इस डील में हर {rank} और दोनों प्रिंटेड जोकर किसी भी पत्ते की जगह लग सकते हैं।</translation>
    </message>
    <message>
      <source>It is a joker, so the aces are wild: they can stand in for any card.</source>
      <translation>यह प्रिंटेड जोकर है, इसलिए इक्के जोकर हैं: वे किसी भी पत्ते की जगह लग सकते हैं।</translation>
    </message>
    <message>
      <source>Welcome! These are your 13 cards</source>
      <translation>स्वागत है! ये हैं आपके 13 पत्ते</translation>
    </message>
    <message>
      <source>Put them all into sequences ({run}) and sets ({set}) before the computer does. You need two sequences, and one must be pure: no wild standing in.</source>
      <translation>कंप्यूटर से पहले इन सबको सीक्वेंस ({run}) और सेट ({set}) में लगाएँ। दो सीक्वेंस ज़रूरी हैं, और उनमें से एक प्योर: जिसमें किसी पत्ते की जगह जोकर न लगा हो।</translation>
    </message>
    <message>
      <source>This card sets the wilds</source>
      <translation>इस पत्ते से जोकर तय होते हैं</translation>
    </message>
    <message>
      <source>Draw one, discard one</source>
      <translation>एक उठाएँ, एक फेंकें</translation>
    </message>
    <message>
      <source>Click the stock or the open pile to draw. Then drag a card that you do not need onto the open pile.</source>
      <translation>पत्ता उठाने के लिए क्लोज़्ड डेक या ओपन डेक पर क्लिक करें। फिर जो पत्ता नहीं चाहिए, उसे खींचकर ओपन डेक पर डालें।</translation>
    </message>
    <message>
      <source>Declare to win</source>
      <translation>डिक्लेयर करें और जीतें</translation>
    </message>
    <message>
      <source>When a discard would leave a finished hand, that card is marked “Win”: drag it to the Finish slot. Drag cards to group them, and press Hint when in doubt.</source>
      <translation>जिस पत्ते को फेंकने से हाथ पूरा होता हो, उस पर “जीत” लिखा आता है: उसे खींचकर “फ़िनिश” खाने में डालें। ग्रुप बनाने के लिए पत्ते खींचें, और उलझन हो तो “हिंट” दबाएँ।</translation>
    </message>
    <message>
      <source>Points, and a way out</source>
      <translation>पॉइंट, और बचने का रास्ता</translation>
    </message>
    <message>
      <source>The loser pays the winner for their loose cards, up to {cap} points. With a bad hand, Drop costs {price} before your first draw. {key} has the rules.</source>
      <translation>हारने वाला विजेता को अपने लूज़ पत्तों के पॉइंट देता है, ज़्यादा से ज़्यादा {cap}। हाथ ख़राब हो, तो पहला पत्ता उठाने से पहले “ड्रॉप” के {price} लगते हैं। नियमों के लिए {key} दबाएँ।</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>खेलें</translation>
    </message>
    <message>
      <source>Watch the rest</source>
      <translation>बाकी खेल देखें</translation>
    </message>
    <message>
      <source>Skip to the end</source>
      <translation>अंत तक स्किप करें</translation>
    </message>
    <message>
      <source>Rejoin on {total}</source>
      <translation>{total} पर रीजॉइन</translation>
    </message>
    <message>
      <source>Stock: {count}</source>
      <translation>क्लोज़्ड डेक: {count}</translation>
    </message>
    <message>
      <source>Locked</source>
      <translation>लॉक</translation>
    </message>
    <message>
      <source>Open pile: {card}</source>
      <translation>ओपन डेक: {card}</translation>
    </message>
    <message>
      <source>Took</source>
      <translation>लिए हुए</translation>
    </message>
    <message>
      <source>Threw</source>
      <translation>फेंके हुए</translation>
    </message>
    <message>
      <source>Took from the open pile</source>
      <translation>ओपन डेक से लिए</translation>
    </message>
    <message>
      <source>Took nothing from the open pile</source>
      <translation>ओपन डेक से कुछ नहीं लिया</translation>
    </message>
    <message>
      <source>Threw, in order</source>
      <translation>फेंके, क्रम से</translation>
    </message>
    <message>
      <source>You judge for yourself, so the discards are yours to remember.</source>
      <translation>हाथ आपको ख़ुद परखना है, इसलिए फेंके पत्ते भी ख़ुद याद रखें।</translation>
    </message>
    <message>
      <source>Compare with the expert</source>
      <translation>एक्सपर्ट से तुलना करें</translation>
    </message>
    <message>
      <source>{hand}: declared</source>
      <translation>{hand}: डिक्लेयर किया</translation>
    </message>
    <message>
      <source>Cut {card}</source>
      <translation>{card} काटा</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>टेबल</translation>
    </message>
    <message>
      <source>You drew {card}</source>
      <translation>आपने {card} उठाया</translation>
    </message>
    <message>
      <source>Highest card, and first to move: {name}</source>
      <translation>टॉस जीता, पहली चाल: {name}</translation>
    </message>
    <message>
      <source>The coach would drop this hand.</source>
      <translation>कोच यह हाथ ड्रॉप कर देता।</translation>
    </message>
    <message>
      <source>You dropped here.</source>
      <translation>आपने यहाँ ड्रॉप किया।</translation>
    </message>
    <message>
      <source>Back to your Classic deal</source>
      <translation>क्लासिक डील पर लौटें</translation>
    </message>
    <message>
      <source>Back to your {format}</source>
      <translation>{format} पर लौटें</translation>
    </message>
    <message>
      <source>{format} again</source>
      <translation>फिर से {format}</translation>
    </message>
  </context>
  <context>
    <name>Packages</name>
    <message>
      <source>Indian Rummy</source>
      <translation>इंडियन रमी</translation>
    </message>
    <message>
      <source>Indian Rummy deal</source>
      <translation>इंडियन रमी की डील</translation>
    </message>
    <message>
      <source>Play 13-card rummy against the computer</source>
      <translation>कंप्यूटर के साथ 13 पत्तों की रमी खेलें</translation>
    </message>
    <message>
      <source>Play one deal of Points Rummy, or sit down at a table of up to six for Pool and Deals. The computer plays at four levels, and sees only its own cards.</source>
      <translation>पॉइंट्स रमी की एक डील खेलें, या पूल और डील्स के लिए छह खिलाड़ियों तक की टेबल पर बैठें। कंप्यूटर चार लेवल पर खेलता है, और सिर्फ़ अपने पत्ते देखता है।</translation>
    </message>
    <message>
      <source>A coach gives hints with reasons and reviews your deals, and lessons and drills teach the game. It makes no network connection.</source>
      <translation>कोच वजह के साथ हिंट देता है और आपकी डीलों का रिव्यू करता है, और पाठ और ड्रिल खेल सिखाते हैं। यह गेम किसी नेटवर्क से नहीं जुड़ता।</translation>
    </message>
  </context>
  <context>
    <name>QPlatformTheme</name>
    <message>
      <source>OK</source>
      <translation>ठीक है</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>कैंसल</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>खोलें</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>सेव करें</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>बंद करें</translation>
    </message>
    <message>
      <source>&amp;Yes</source>
      <translation>हाँ</translation>
    </message>
    <message>
      <source>&amp;No</source>
      <translation>नहीं</translation>
    </message>
  </context>
  <context>
    <name>QGnomeTheme</name>
    <message>
      <source>&amp;OK</source>
      <translation>ठीक है</translation>
    </message>
    <message>
      <source>&amp;Cancel</source>
      <translation>कैंसल</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>सेव करें</translation>
    </message>
    <message>
      <source>&amp;Close</source>
      <translation>बंद करें</translation>
    </message>
  </context>
  <context>
    <name>QFileDialog</name>
    <message>
      <source>&amp;Look in:</source>
      <translation>यहाँ देखें:</translation>
    </message>
    <message>
      <source>File &amp;name:</source>
      <translation>फ़ाइल का नाम:</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>फ़ाइल का प्रकार:</translation>
    </message>
    <message>
      <source>&amp;Open</source>
      <translation>खोलें</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>सेव करें</translation>
    </message>
    <message>
      <source>&amp;Choose</source>
      <translation>चुनें</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>पीछे</translation>
    </message>
    <message>
      <source>Forward</source>
      <translation>आगे</translation>
    </message>
    <message>
      <source>Parent Directory</source>
      <translation>ऊपर वाला फ़ोल्डर</translation>
    </message>
    <message>
      <source>Create New Folder</source>
      <translation>नया फ़ोल्डर बनाएँ</translation>
    </message>
    <message>
      <source>List View</source>
      <translation>सूची में देखें</translation>
    </message>
    <message>
      <source>Detail View</source>
      <translation>ब्योरे के साथ देखें</translation>
    </message>
    <message>
      <source>&amp;New Folder</source>
      <translation>नया फ़ोल्डर</translation>
    </message>
    <message>
      <source>New Folder</source>
      <translation>नया फ़ोल्डर</translation>
    </message>
    <message>
      <source>&amp;Rename</source>
      <translation>नाम बदलें</translation>
    </message>
    <message>
      <source>&amp;Delete</source>
      <translation>मिटाएँ</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>मिटाएँ</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>हटाएँ</translation>
    </message>
    <message>
      <source>Recent Places</source>
      <translation>हाल की जगहें</translation>
    </message>
    <message>
      <source>Show &amp;hidden files</source>
      <translation>छिपी फ़ाइलें दिखाएँ</translation>
    </message>
    <message>
      <source>Show </source>
      <translation>दिखाएँ: </translation>
    </message>
    <message>
      <source>Could not delete directory.</source>
      <translation>फ़ोल्डर मिटाया नहीं जा सका।</translation>
    </message>
    <message>
      <source>%1 already exists.
Do you want to replace it?</source>
      <translation>%1 पहले से मौजूद है।
क्या उसकी जगह इसे रखना है?</translation>
    </message>
    <message>
      <source>%1
File not found.
Please verify the correct file name was given.</source>
      <translation>%1
फ़ाइल नहीं मिली।
कृपया देख लें कि फ़ाइल का नाम सही है।</translation>
    </message>
    <message>
      <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
      <translation>%1
फ़ोल्डर नहीं मिला।
कृपया देख लें कि फ़ोल्डर का नाम सही है।</translation>
    </message>
    <message>
      <source>Are you sure you want to delete '%1'?</source>
      <translation>क्या '%1' को सच में मिटाना है?</translation>
    </message>
    <message>
      <source>'%1' is write protected.
Do you want to delete it anyway?</source>
      <translation>'%1' में बदलाव पर रोक है।
क्या फिर भी इसे मिटाना है?</translation>
    </message>
  </context>
  <context>
    <name>QFileSystemModel</name>
    <message>
      <source>Name</source>
      <translation>नाम</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>साइज़</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>प्रकार</translation>
    </message>
    <message>
      <source>Date Modified</source>
      <translation>बदलाव की तारीख़</translation>
    </message>
    <message>
      <source>Computer</source>
      <translation>कंप्यूटर</translation>
    </message>
  </context>
  <context>
    <name>QAbstractFileIconProvider</name>
    <message>
      <source>File</source>
      <translation>फ़ाइल</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>फ़ोल्डर</translation>
    </message>
    <message>
      <source>Drive</source>
      <translation>ड्राइव</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>अज्ञात</translation>
    </message>
  </context>
  <context>
    <name>QLineEdit</name>
    <message>
      <source>&amp;Undo</source>
      <translation>अनडू</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>रीडू</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>काटें</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>कॉपी करें</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>पेस्ट करें</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>मिटाएँ</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>सब चुनें</translation>
    </message>
  </context>
  <context>
    <name>QWidgetTextControl</name>
    <message>
      <source>&amp;Undo</source>
      <translation>अनडू</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>रीडू</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>काटें</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>कॉपी करें</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>पेस्ट करें</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>मिटाएँ</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>सब चुनें</translation>
    </message>
    <message>
      <source>Copy &amp;Link Location</source>
      <translation>लिंक का पता कॉपी करें</translation>
    </message>
  </context>
  <context>
    <name>QScrollBar</name>
    <message>
      <source>Scroll here</source>
      <translation>यहाँ स्क्रोल करें</translation>
    </message>
    <message>
      <source>Top</source>
      <translation>सबसे ऊपर</translation>
    </message>
    <message>
      <source>Bottom</source>
      <translation>सबसे नीचे</translation>
    </message>
    <message>
      <source>Page up</source>
      <translation>एक पेज ऊपर</translation>
    </message>
    <message>
      <source>Page down</source>
      <translation>एक पेज नीचे</translation>
    </message>
    <message>
      <source>Scroll up</source>
      <translation>ऊपर स्क्रोल करें</translation>
    </message>
    <message>
      <source>Scroll down</source>
      <translation>नीचे स्क्रोल करें</translation>
    </message>
  </context>
</TS>
