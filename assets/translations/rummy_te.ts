<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="te" sourcelanguage="en">
  <context>
    <name>Glossary</name>
    <message>
      <source>pure</source>
      <translation>ప్యూర</translation>
    </message>
    <message>
      <source>sequence</source>
      <translation>సీక్వెన్స</translation>
    </message>
    <message>
      <source>set</source>
      <translation>సెట</translation>
    </message>
    <message>
      <source>meld</source>
      <translation>మెల్డ</translation>
    </message>
    <message>
      <source>wild</source>
      <translation>జోకర</translation>
    </message>
    <message>
      <source>indicator</source>
      <translation>ఇండికేటర</translation>
    </message>
    <message>
      <source>loose</source>
      <translation>విడి</translation>
    </message>
    <message>
      <source>stock</source>
      <translation>క్లోజ్డ్ డెక</translation>
    </message>
    <message>
      <source>open pile</source>
      <translation>ఓపెన్ డెక</translation>
    </message>
    <message>
      <source>drop</source>
      <translation>డ్రాప</translation>
    </message>
    <message>
      <source>declare</source>
      <translation>డిక్లేర</translation>
    </message>
    <message>
      <source>penalty</source>
      <translation>పెనాల్టీ</translation>
    </message>
    <message>
      <source>match</source>
      <translation>మ్యాచ</translation>
    </message>
    <message>
      <source>Pool</source>
      <translation>పూల</translation>
    </message>
    <message>
      <source>coach</source>
      <translation>కోచ</translation>
    </message>
    <message>
      <source>hint</source>
      <translation>హింట</translation>
    </message>
    <message>
      <source>drill</source>
      <translation>డ్రిల</translation>
    </message>
  </context>
  <context>
    <name>Rummy</name>
    <message>
      <source>{card} can go in {meld}, if you regroup.</source>
      <translation>గ్రూపులు మారిస్తే {card} {meld}లో కలుస్తుంది.</translation>
    </message>
    <message>
      <source>Neither card does much, so throw the dearer one.</source>
      <translation>రెండింటితోనూ పెద్ద ఉపయోగం లేదు, కాబట్టి ఎక్కువ పాయింట్లున్నది పడేయండి.</translation>
    </message>
    <message>
      <source>{card} adds nothing to that.</source>
      <translation>దానికి {card} వల్ల అదనంగా ఒరిగేదేమీ లేదు.</translation>
    </message>
    <message>
      <source>Of the two, {card} is the safer to throw.</source>
      <translation>ఈ రెండింటిలో {card} పడేస్తే రిస్క్ తక్కువ.</translation>
    </message>
    <message>
      <source>{name} threw {thrown}, so {card} is safer.</source>
      <translation>{name} {thrown} పడేసింది, కాబట్టి {card}తో రిస్క్ తక్కువ.</translation>
    </message>
    <message>
      <source>{card} is safer.</source>
      <translation>{card}తో రిస్క్ తక్కువ.</translation>
    </message>
    <message>
      <source>{pair} is no easier to finish than {kept}, and counts {high} points against {low}.</source>
      <translation>{pair} పూర్తి కావడం {kept} కంటే సులువేమీ కాదు. పైగా మొదటి జతకి {high} పాయింట్లు, రెండోదానికి {low} మాత్రమే.</translation>
    </message>
    <message>
      <source>{pair} waits for {outs}, and fewer of those are left.</source>
      <translation>{pair}కి {outs} కావాలి, అవి తక్కువగా మిగిలాయి.</translation>
    </message>
    <message>
      <source>{card} is wild: it fills any gap, and counts no points.</source>
      <translation>{card} జోకర్: ఏ ఖాళీనైనా నింపుతుంది, దానికి పాయింట్లూ పడవు.</translation>
    </message>
    <message>
      <source>{card} already has a place, in {meld}.</source>
      <translation>{card}కి ఇప్పటికే {meld}లో చోటుంది.</translation>
    </message>
    <message>
      <source>You need {card} for your second sequence, {meld}.</source>
      <translation>మీ రెండో సీక్వెన్స్ {meld}కి {card} కావాలి.</translation>
    </message>
    <message>
      <source>{card} is part of a set, {meld}.</source>
      <translation>{card} ఒక సెట్‌లో భాగం: {meld}.</translation>
    </message>
    <message>
      <source>{card} is part of a sequence, {meld}.</source>
      <translation>{card} ఒక సీక్వెన్స్‌లో భాగం: {meld}.</translation>
    </message>
    <message>
      <source>another {card}</source>
      <translation>ఇంకో {card}</translation>
    </message>
    <message>
      <source>{card} is part of your only pure sequence, {meld}.</source>
      <translation>{card} మీకున్న ఒకే ఒక ప్యూర్ సీక్వెన్స్ {meld}లో భాగం.</translation>
    </message>
    <message>
      <source>{card} from your set</source>
      <translation>మీ సెట్‌లోని {card}</translation>
    </message>
    <message>
      <source>{card} pairs with {partner}, and {outs} would make a set.</source>
      <translation>{card}కి {partner} జత, {outs} వస్తే సెట్ అవుతుంది.</translation>
    </message>
    <message>
      <source>{card} pairs with {partner}, and could become a set.</source>
      <translation>{card}కి {partner} జత, ఇవి సెట్ కావచ్చు.</translation>
    </message>
    <message>
      <source>{card} goes with {partner}, and {outs} would give you your pure sequence.</source>
      <translation>{partner}తో {card} కలుస్తుంది, {outs} వస్తే మీకు ప్యూర్ సీక్వెన్స్ అవుతుంది.</translation>
    </message>
    <message>
      <source>{card} goes with {partner}, and {outs} would give you a second sequence.</source>
      <translation>{partner}తో {card} కలుస్తుంది, {outs} వస్తే మీకు రెండో సీక్వెన్స్ అవుతుంది.</translation>
    </message>
    <message>
      <source>{card} goes with {partner}, and {outs} would make a sequence.</source>
      <translation>{partner}తో {card} కలుస్తుంది, {outs} వస్తే సీక్వెన్స్ అవుతుంది.</translation>
    </message>
    <message>
      <source>{name} has one {card} already, so a second is safer to throw.</source>
      <translation>{name} దగ్గర ఇప్పటికే ఒక {card} ఉంది, కాబట్టి రెండోది పడేస్తే రిస్క్ తక్కువ.</translation>
    </message>
    <message>
      <source>Hold {card} back.</source>
      <translation>{card} ఇప్పుడే పడేయకండి.</translation>
    </message>
    <message>
      <source>{name} took {taken}, so {card} may be what it wants.</source>
      <translation>{name} {taken} తీసుకుంది, కాబట్టి దానికి కావాల్సింది {card} కావచ్చు.</translation>
    </message>
    <message>
      <source>Best</source>
      <translation>బెస్ట్</translation>
    </message>
    <message>
      <source>Good</source>
      <translation>మంచిది</translation>
    </message>
    <message>
      <source>Inaccuracy</source>
      <translation>చిన్న పొరపాటు</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>తప్పు</translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation>పెద్ద తప్పు</translation>
    </message>
    <message>
      <source>That move costs about {points} points.</source>
      <translation>దాని వల్ల సుమారు {points} పాయింట్లు నష్టం.</translation>
    </message>
    <message>
      <source>That cuts your chance in the match from {better} to {worse}.</source>
      <translation>దాని వల్ల మ్యాచ్ గెలిచే అవకాశం {better} నుంచి {worse}కి తగ్గుతుంది.</translation>
    </message>
    <message>
      <source>It would have cost about {points} points.</source>
      <translation>దాని వల్ల సుమారు {points} పాయింట్లు నష్టపోయేవారు.</translation>
    </message>
    <message>
      <source>It would have cut your chance in the match from {better} to {worse}.</source>
      <translation>దాని వల్ల మ్యాచ్ గెలిచే అవకాశం {better} నుంచి {worse}కి తగ్గేది.</translation>
    </message>
    <message>
      <source>You took {card}</source>
      <translation>మీరు {card} తీసుకున్నారు</translation>
    </message>
    <message>
      <source>You drew from the stock</source>
      <translation>మీరు క్లోజ్డ్ డెక్ నుంచి డ్రా చేశారు</translation>
    </message>
    <message>
      <source>You discarded {card}</source>
      <translation>మీరు {card} పడేశారు</translation>
    </message>
    <message>
      <source>You declared with {card}</source>
      <translation>మీరు {card}తో డిక్లేర్ చేశారు</translation>
    </message>
    <message>
      <source>You dropped</source>
      <translation>మీరు డ్రాప్ చేశారు</translation>
    </message>
    <message>
      <source>Take {card}</source>
      <translation>{card} తీసుకోండి</translation>
    </message>
    <message>
      <source>Draw from the stock</source>
      <translation>క్లోజ్డ్ డెక్ నుంచి డ్రా</translation>
    </message>
    <message>
      <source>Discard {card}</source>
      <translation>{card} పడేయండి</translation>
    </message>
    <message>
      <source>Declare with {card}</source>
      <translation>{card}తో డిక్లేర్</translation>
    </message>
    <message>
      <source>Drop for {price}</source>
      <translation>{price}కి డ్రాప్</translation>
    </message>
    <message>
      <source>This is a wrong show, and costs {price}.</source>
      <translation>ఇది రాంగ్ షో, {price} పాయింట్లు పడతాయి.</translation>
    </message>
    <message>
      <source>With it, the hand is worth playing.</source>
      <translation>అది ఉంటే ఈ హ్యాండ్ ఆడదగినదే.</translation>
    </message>
    <message>
      <source>Without {card}, all 13 cards are in melds. Declare, and win.</source>
      <translation>{card} తప్ప మిగతా 13 కార్డులూ మెల్డ్‌లలో ఉన్నాయి. డిక్లేర్ చేసి గెలవండి.</translation>
    </message>
    <message>
      <source>Regroup as {melds}, and declare with {card}.</source>
      <translation>గ్రూపులను {melds}గా మార్చి, {card}తో డిక్లేర్ చేయండి.</translation>
    </message>
    <message>
      <source>The stock is empty, so any discard makes the deal void.</source>
      <translation>క్లోజ్డ్ డెక్ ఖాళీ అయింది, ఏది పడేసినా డీల్ రద్దవుతుంది.</translation>
    </message>
    <message>
      <source>No card stands alone, so you must break up a group.</source>
      <translation>ఒంటరి కార్డు ఏదీ లేదు, కాబట్టి ఒక గ్రూప్‌ని విడదీయక తప్పదు.</translation>
    </message>
    <message>
      <source>You have room for only one more meld, so keep {pair} for it. {card} can go later.</source>
      <translation>ఇంకొక్క మెల్డ్‌కే చోటు ఉంది, కాబట్టి దానికోసం {pair} ఉంచుకోండి. {card}ని తర్వాత పడేయొచ్చు.</translation>
    </message>
    <message>
      <source>{name} took {taken}, so it is a risk, but one worth taking.</source>
      <translation>{name} {taken} తీసుకుంది కాబట్టి ఇది రిస్కే, అయినా తీసుకోదగిన రిస్క్.</translation>
    </message>
    <message>
      <source>{name} threw {card}, so it should be safe.</source>
      <translation>{name} {card} పడేసింది, కాబట్టి దీనితో రిస్క్ ఉండకపోవచ్చు.</translation>
    </message>
    <message>
      <source>{card} also counts {points}.</source>
      <translation>పైగా {card}కి {points} పాయింట్లు.</translation>
    </message>
    <message>
      <source>{card} is wild, so it cannot be taken.</source>
      <translation>{card} జోకర్, కాబట్టి దాన్ని తీసుకోవడం కుదరదు.</translation>
    </message>
    <message>
      <source>{card} fits {meld}, but that does not win.</source>
      <translation>{meld}లో {card} కలుస్తుంది, కానీ దాంతో గెలుపు రాదు.</translation>
    </message>
    <message>
      <source>{card} makes {meld}, but that does not win.</source>
      <translation>{card}తో {meld} అవుతుంది, కానీ దాంతో గెలుపు రాదు.</translation>
    </message>
    <message>
      <source>A card from the stock could win at once.</source>
      <translation>క్లోజ్డ్ డెక్ కార్డుతో వెంటనే గెలిచే అవకాశం ఉంది.</translation>
    </message>
    <message>
      <source>The stock may bring {outs}, which wins at once.</source>
      <translation>క్లోజ్డ్ డెక్ నుంచి {outs} రావచ్చు. వస్తే వెంటనే గెలుస్తారు.</translation>
    </message>
    <message>
      <source>You are one card from a win, and {card} is not that card.</source>
      <translation>గెలవడానికి ఒక్క కార్డే కావాలి, కానీ అది {card} కాదు.</translation>
    </message>
    <message>
      <source>You win on {outs}, and {card} will not do.</source>
      <translation>{outs} వస్తే గెలుస్తారు, {card} పనికిరాదు.</translation>
    </message>
    <message>
      <source>{card} makes a set, but you need a pure sequence first.</source>
      <translation>{card}తో సెట్ అవుతుంది, కానీ ముందు మీకు ప్యూర్ సీక్వెన్స్ కావాలి.</translation>
    </message>
    <message>
      <source>{card} makes a set, but that saves nothing until you have a second sequence.</source>
      <translation>{card}తో సెట్ అవుతుంది, కానీ రెండో సీక్వెన్స్ వచ్చే వరకు దాంతో పాయింట్లేమీ తగ్గవు.</translation>
    </message>
    <message>
      <source>{card} would only lengthen {meld}, which is a meld already.</source>
      <translation>{meld} ఇప్పటికే మెల్డ్. {card}తో దాని పొడవు పెరుగుతుంది, అంతే.</translation>
    </message>
    <message>
      <source>{card} would make {meld}, but your wild will find a use without it.</source>
      <translation>{card}తో {meld} అవుతుంది, కానీ అది లేకపోయినా మీ జోకర్ ఎక్కడో ఒకచోట పనికొస్తుంది.</translation>
    </message>
    <message>
      <source>{card} makes {meld}, but only by breaking up another meld.</source>
      <translation>{card}తో {meld} అవుతుంది, కానీ దానికోసం ఇంకో మెల్డ్‌ని విడదీయాలి.</translation>
    </message>
    <message>
      <source>{card} makes {meld}, but only by breaking your pure sequence.</source>
      <translation>{card}తో {meld} అవుతుంది, కానీ దానికోసం మీ ప్యూర్ సీక్వెన్స్‌ని విడదీయాలి.</translation>
    </message>
    <message>
      <source>{card} fits only if you break up a meld, so it gains little.</source>
      <translation>ఒక మెల్డ్ విడదీస్తేనే {card} కుదురుతుంది, కాబట్టి పెద్ద లాభం లేదు.</translation>
    </message>
    <message>
      <source>{card} would help, but a fresh card should help more.</source>
      <translation>{card} పనికొస్తుంది, కానీ కొత్త కార్డుతో ఇంకా ఎక్కువ లాభం ఉండొచ్చు.</translation>
    </message>
    <message>
      <source>{card} only adds to a set, and sequences come first.</source>
      <translation>{card} సెట్‌లో మాత్రమే కలుస్తుంది, ముందు కావాల్సింది సీక్వెన్స్‌లు.</translation>
    </message>
    <message>
      <source>{card} would only make a pair with {partners}.</source>
      <translation>{partners}కి {card} జత అవుతుంది, అంతే.</translation>
    </message>
    <message>
      <source>{card} is little use to you.</source>
      <translation>{card} మీకు పెద్దగా పనికిరాదు.</translation>
    </message>
    <message>
      <source>{card} gives you no pure sequence yet.</source>
      <translation>{card}తో మీకు ఇప్పుడే ప్యూర్ సీక్వెన్స్ కాదు.</translation>
    </message>
    <message>
      <source>{card} goes with {partners}, but gives you no pure sequence yet.</source>
      <translation>{partners}తో {card} కలుస్తుంది, కానీ ఇప్పుడే ప్యూర్ సీక్వెన్స్ కాదు.</translation>
    </message>
    <message>
      <source>{card} gives you no second sequence yet.</source>
      <translation>{card}తో మీకు ఇప్పుడే రెండో సీక్వెన్స్ కాదు.</translation>
    </message>
    <message>
      <source>{card} goes with {partners}, but gives you no second sequence yet.</source>
      <translation>{partners}తో {card} కలుస్తుంది, కానీ ఇప్పుడే రెండో సీక్వెన్స్ కాదు.</translation>
    </message>
    <message>
      <source>{card} goes with {partners}, but completes nothing.</source>
      <translation>{partners}తో {card} కలుస్తుంది, కానీ ఏదీ పూర్తి కాదు.</translation>
    </message>
    <message>
      <source>{card} completes nothing.</source>
      <translation>{card}తో ఏదీ పూర్తి కాదు.</translation>
    </message>
    <message>
      <source>You already hold {card}, and a second one does not help.</source>
      <translation>మీ దగ్గర ఇప్పటికే {card} ఉంది, రెండోదానితో ఉపయోగం లేదు.</translation>
    </message>
    <message>
      <source>You already hold {card}, and a second one completes nothing.</source>
      <translation>మీ దగ్గర ఇప్పటికే {card} ఉంది, రెండోదానితో ఏదీ పూర్తి కాదు.</translation>
    </message>
    <message>
      <source>A second {card} would only make a set, and sequences come first.</source>
      <translation>రెండో {card}తో సెట్ మాత్రమే అవుతుంది, ముందు కావాల్సింది సీక్వెన్స్‌లు.</translation>
    </message>
    <message>
      <source>{card} goes with none of your loose cards.</source>
      <translation>మీ విడి కార్డుల్లో దేనితోనూ {card} కలవదు.</translation>
    </message>
    <message>
      <source>{card} goes with nothing in your hand.</source>
      <translation>మీ చేతిలో దేనితోనూ {card} కలవదు.</translation>
    </message>
    <message>
      <source>a card such as {outs}</source>
      <translation>{outs} లాంటి కార్డు</translation>
    </message>
    <message>
      <source>a wild, or a card such as {outs}</source>
      <translation>జోకర్, లేదా {outs} లాంటి కార్డు</translation>
    </message>
    <message>
      <source>The stock may bring {outs}, for your pure sequence.</source>
      <translation>మీ ప్యూర్ సీక్వెన్స్ కోసం క్లోజ్డ్ డెక్ నుంచి {outs} రావచ్చు.</translation>
    </message>
    <message>
      <source>The stock may bring {outs}, for a second sequence.</source>
      <translation>రెండో సీక్వెన్స్ కోసం క్లోజ్డ్ డెక్ నుంచి {outs} రావచ్చు.</translation>
    </message>
    <message>
      <source>Also right: {moves}</source>
      <translation>ఇలా ఆడినా సరే: {moves}</translation>
    </message>
    <message>
      <source>Best: {move}</source>
      <translation>బెస్ట్: {move}</translation>
    </message>
    <message>
      <source>With {players} playing, this hand nearly always loses.</source>
      <translation>{players} మంది ఆడుతుంటే, ఈ హ్యాండ్ దాదాపు ఎప్పుడూ ఓడిపోతుంది.</translation>
    </message>
    <message>
      <source>With {players} playing, this hand loses about {times} times in 10.</source>
      <translation>{players} మంది ఆడుతుంటే, ఈ హ్యాండ్ 10లో సుమారు {times} సార్లు ఓడిపోతుంది.</translation>
    </message>
    <message>
      <source>You have a pure sequence, but no second, so your other cards all count.</source>
      <translation>మీకు ప్యూర్ సీక్వెన్స్ ఉంది కానీ రెండో సీక్వెన్స్ లేదు, కాబట్టి మిగతా కార్డులన్నీ లెక్కలోకి వస్తాయి.</translation>
    </message>
    <message>
      <source>You have a pure sequence, but no wild to help you to a second.</source>
      <translation>మీకు ప్యూర్ సీక్వెన్స్ ఉంది, కానీ రెండోది చేయడానికి సాయపడే జోకర్ లేదు.</translation>
    </message>
    <message>
      <source>Your loose cards still count {points}.</source>
      <translation>మీ విడి కార్డులకు ఇంకా {points} పాయింట్లు ఉన్నాయి.</translation>
    </message>
    <message>
      <source>Even with {card} for a pure sequence, you would have no second.</source>
      <translation>{card}తో ప్యూర్ సీక్వెన్స్ అయినా, రెండో సీక్వెన్స్ ఉండదు.</translation>
    </message>
    <message>
      <source>{card} would help, but not enough.</source>
      <translation>{card} పనికొస్తుంది, కానీ అది సరిపోదు.</translation>
    </message>
    <message>
      <source>You have no pure sequence, and no single card would give you one.</source>
      <translation>మీకు ప్యూర్ సీక్వెన్స్ లేదు, ఏ ఒక్క కార్డు వచ్చినా అది పూర్తి కాదు.</translation>
    </message>
    <message>
      <source>Wilds or not, you need a pure sequence, and only {outs} would give you one.</source>
      <translation>జోకర్లు ఉన్నా లేకున్నా ప్యూర్ సీక్వెన్స్ కావాలి, అది {outs} వస్తేనే అవుతుంది.</translation>
    </message>
    <message>
      <source>You have no pure sequence, and only {outs} would give you one.</source>
      <translation>మీకు ప్యూర్ సీక్వెన్స్ లేదు, అది {outs} వస్తేనే అవుతుంది.</translation>
    </message>
    <message>
      <source>Even with {count} wilds, you need a pure sequence first, and you have none.</source>
      <translation>{count} జోకర్లు ఉన్నా ముందు ప్యూర్ సీక్వెన్స్ కావాలి, అది మీకు లేదు.</translation>
    </message>
    <message>
      <source>You have no pure sequence, no wild, and many cards in no group.</source>
      <translation>మీకు ప్యూర్ సీక్వెన్స్ లేదు, జోకర్ లేదు, చాలా కార్డులు ఏ గ్రూప్‌లోనూ లేవు.</translation>
    </message>
    <message>
      <source>You have one wild, but no pure sequence, and many cards in no group.</source>
      <translation>మీకు ఒక జోకర్ ఉంది, కానీ ప్యూర్ సీక్వెన్స్ లేదు, చాలా కార్డులు ఏ గ్రూప్‌లోనూ లేవు.</translation>
    </message>
    <message>
      <source>You have no pure sequence, and no open-ended pair to make one.</source>
      <translation>మీకు ప్యూర్ సీక్వెన్స్ లేదు, దాన్ని చేయడానికి రెండు వైపులా తెరిచి ఉన్న జత కూడా లేదు.</translation>
    </message>
    <message>
      <source>You have no pure sequence, and only one wild.</source>
      <translation>మీకు ప్యూర్ సీక్వెన్స్ లేదు, జోకర్ కూడా ఒక్కటే ఉంది.</translation>
    </message>
    <message>
      <source>You have chances of a pure sequence, but none made yet, and no wild.</source>
      <translation>ప్యూర్ సీక్వెన్స్ అయ్యే అవకాశాలున్నాయి కానీ ఇంకా కాలేదు, జోకర్ కూడా లేదు.</translation>
    </message>
    <message>
      <source>You have no pure sequence and no wild.</source>
      <translation>మీకు ప్యూర్ సీక్వెన్స్ లేదు, జోకర్ కూడా లేదు.</translation>
    </message>
    <message>
      <source>You are on {total}, so an ordinary loss puts you out. A drop leaves you in, on {after}.</source>
      <translation>మీ స్కోరు {total}, కాబట్టి మామూలుగా ఓడినా అవుట్ అవుతారు. డ్రాప్ చేస్తే {after}తో ఆటలో ఉంటారు.</translation>
    </message>
    <message>
      <source>You are on {total}, so a bad loss puts you out. A drop leaves you in, on {after}.</source>
      <translation>మీ స్కోరు {total}, కాబట్టి భారీగా ఓడితే అవుట్ అవుతారు. డ్రాప్ చేస్తే {after}తో ఆటలో ఉంటారు.</translation>
    </message>
    <message>
      <source>A loss would take you to about {worse}, and a drop to {after}.</source>
      <translation>ఓడితే మీ స్కోరు సుమారు {worse} అవుతుంది, డ్రాప్ చేస్తే {after}.</translation>
    </message>
    <message>
      <source>You lead the match by {lead}, and a drop costs only {price}.</source>
      <translation>మ్యాచ్‌లో మీరు {lead} ఆధిక్యంలో ఉన్నారు, డ్రాప్‌కి పడేది {price} మాత్రమే.</translation>
    </message>
    <message>
      <source>A loss costs about {usual}, and a drop {price}.</source>
      <translation>ఓడితే సుమారు {usual} పడతాయి, డ్రాప్ చేస్తే {price}.</translation>
    </message>
    <message>
      <source>Such a hand wins only about {share}% of the time, and a loss costs about {usual}.</source>
      <translation>ఇలాంటి హ్యాండ్ గెలిచే అవకాశం సుమారు {share}% మాత్రమే, ఓడితే సుమారు {usual} పడతాయి.</translation>
    </message>
    <message>
      <source>You are one card from a win.</source>
      <translation>మీరు గెలుపుకి ఒక్క కార్డు దూరంలో ఉన్నారు.</translation>
    </message>
    <message>
      <source>You already have two sequences.</source>
      <translation>మీకు ఇప్పటికే రెండు సీక్వెన్స్‌లు ఉన్నాయి.</translation>
    </message>
    <message>
      <source>You already have a pure sequence, {meld}.</source>
      <translation>మీకు ఇప్పటికే ప్యూర్ సీక్వెన్స్ ఉంది: {meld}.</translation>
    </message>
    <message numerus="yes">
      <source>You have {count} wilds, and {outs} would give you a pure sequence.</source>
      <translation>
        <numerusform>మీకు ఒక జోకర్ ఉంది, {outs} వస్తే ప్యూర్ సీక్వెన్స్ అవుతుంది.</numerusform>
        <numerusform>మీకు {count} జోకర్లు ఉన్నాయి, {outs} వస్తే ప్యూర్ సీక్వెన్స్ అవుతుంది.</numerusform>
      </translation>
    </message>
    <message>
      <source>You would have a pure sequence with {outs}.</source>
      <translation>{outs} వస్తే మీకు ప్యూర్ సీక్వెన్స్ అవుతుంది.</translation>
    </message>
    <message>
      <source>You are on {total}, so a drop puts you out for certain.</source>
      <translation>మీ స్కోరు {total}, కాబట్టి డ్రాప్ చేస్తే కచ్చితంగా అవుట్ అవుతారు.</translation>
    </message>
    <message>
      <source>Play on: a drop would leave you on {after}, with no drop left.</source>
      <translation>ఆడండి: డ్రాప్ చేస్తే స్కోరు {after} అవుతుంది, ఆపై ఇంకో డ్రాప్ మిగలదు.</translation>
    </message>
    <message>
      <source>You are {behind} behind in the match, and need a win.</source>
      <translation>మ్యాచ్‌లో మీరు {behind} వెనకబడ్డారు, మీకు గెలుపు కావాలి.</translation>
    </message>
    <message>
      <source>Even a loss now costs only {now}, and a drop costs {price}.</source>
      <translation>ఇప్పుడు ఓడినా పడేది {now} మాత్రమే, డ్రాప్ చేస్తే {price}.</translation>
    </message>
    <message>
      <source>That is enough to play on, rather than pay {price}.</source>
      <translation>ఈ మాత్రం ఉంటే ఆడొచ్చు, {price} ఇచ్చుకోనక్కర్లేదు.</translation>
    </message>
    <message>
      <source>The hand is poor, but it still wins about {share}% of the time, and a drop loses {price} for certain.</source>
      <translation>హ్యాండ్ బాగోలేదు, అయినా గెలిచే అవకాశం సుమారు {share}% ఉంది. డ్రాప్ చేస్తే కచ్చితంగా {price} పడతాయి.</translation>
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
      <translation>{one} లేదా {other}</translation>
    </message>
    <message>
      <source>{cards} or a wild</source>
      <translation>{cards} లేదా జోకర్</translation>
    </message>
    <message>
      <source>a wild</source>
      <translation>జోకర్</translation>
    </message>
    <message>
      <source>{one} and {other}</source>
      <translation>{one}, {other}</translation>
    </message>
    <message>
      <source>It is close.</source>
      <translation>తేడా చాలా తక్కువ.</translation>
    </message>
    <message>
      <source>No simple rule settles this, so it is the coach's judgement.</source>
      <translation>దీన్ని తేల్చే సులువైన సూత్రం లేదు, ఇది కోచ్ అంచనా.</translation>
    </message>
    <message>
      <source>Playing on and dropping are close.</source>
      <translation>ఆడినా, డ్రాప్ చేసినా పెద్ద తేడా లేదు.</translation>
    </message>
    <message>
      <source>As good: {moves}</source>
      <translation>ఇలా ఆడినా సమానమే: {moves}</translation>
    </message>
    <message>
      <source>Keep {card}, which extends {meld}.</source>
      <translation>{card} ఉంచుకోండి, దాంతో {meld} పొడవు పెరుగుతుంది.</translation>
    </message>
    <message>
      <source>Throw it, and you are one card from a win.</source>
      <translation>దీన్ని పడేస్తే, గెలుపుకి ఒక్క కార్డే కావాలి.</translation>
    </message>
    <message>
      <source>Keep {card}, which goes with {partner} and waits for {outs}.</source>
      <translation>{card} ఉంచుకోండి: అది {partner}తో కలుస్తుంది, {outs} వస్తే చాలు.</translation>
    </message>
    <message>
      <source>{card} can stay, since it counts only {points}.</source>
      <translation>{card}కి పాయింట్లు {points} మాత్రమే, కాబట్టి ఉంచుకోవచ్చు.</translation>
    </message>
    <message>
      <source>The low loose cards are cheap to hold.</source>
      <translation>చిన్న విడి కార్డులు ఉంచుకున్నా పెద్ద నష్టం లేదు.</translation>
    </message>
    <message>
      <source>Keep {card}, since {link} would join it to {meld}.</source>
      <translation>{card} ఉంచుకోండి: {link} వస్తే అది {meld}లో చేరుతుంది.</translation>
    </message>
    <message>
      <source>Keep {card}: {out} would make {meld}, and win.</source>
      <translation>{card} ఉంచుకోండి: {out} వస్తే {meld} అవుతుంది, గెలిచేస్తారు.</translation>
    </message>
    <message>
      <source>Keep {card}: it gives you more cards to win on, such as {outs}.</source>
      <translation>{card} ఉంచుకోండి: దాంతో {outs} లాంటి గెలిపించే కార్డులు పెరుగుతాయి.</translation>
    </message>
    <message>
      <source>Keep it.</source>
      <translation>దాన్ని ఉంచుకోండి.</translation>
    </message>
    <message>
      <source>A sequence is three or more cards of one suit in a row. Click 4♥, 5♥ and 6♥, then press Group.</source>
      <translation>ఒకే సూట్‌లో వరుసగా ఉన్న మూడు లేదా అంతకంటే ఎక్కువ కార్డులే సీక్వెన్స్. 4♥, 5♥, 6♥ క్లిక్ చేసి, “గ్రూప్” నొక్కండి.</translation>
    </message>
    <message>
      <source>Select just 4♥, 5♥ and 6♥. A second click unselects a card.</source>
      <translation>4♥, 5♥, 6♥ మాత్రమే ఎంచుకోండి. కార్డుని మళ్లీ క్లిక్ చేస్తే ఎంపిక పోతుంది.</translation>
    </message>
    <message>
      <source>That is a sequence. It is called pure as it has no wild card: lesson 3 has those.</source>
      <translation>అదే సీక్వెన్స్. ఇందులో జోకర్ లేదు కాబట్టి దీన్ని ప్యూర్ అంటారు. జోకర్ల గురించి పాఠం 3లో ఉంది.</translation>
    </message>
    <message>
      <source>A set is three or four cards of one rank, all in different suits. Find the set in your hand, and group it.</source>
      <translation>ఒకే ర్యాంక్, వేర్వేరు సూట్‌లు ఉన్న మూడు లేదా నాలుగు కార్డులే సెట్. మీ చేతిలో సెట్ వెతికి, గ్రూప్ చేయండి.</translation>
    </message>
    <message>
      <source>Look for one number three times: the nines.</source>
      <translation>ఒకే అంకె మూడుసార్లు ఎక్కడుందో చూడండి: తొమ్మిదులు.</translation>
    </message>
    <message>
      <source>That is a set. Sequences and sets are called melds.</source>
      <translation>అదే సెట్. సీక్వెన్స్‌లను, సెట్‌లను మెల్డ్‌లు అంటారు.</translation>
    </message>
    <message>
      <source>After 10 come J, Q, K and A. The ace may also come before 2. One more meld is in your hand: group it.</source>
      <translation>10 తర్వాత J, Q, K, A వస్తాయి. ఆసు 2కి ముందు కూడా రావచ్చు. మీ చేతిలో ఇంకో మెల్డ్ ఉంది: దాన్ని గ్రూప్ చేయండి.</translation>
    </message>
    <message>
      <source>Look at the clubs.</source>
      <translation>కళావర్ కార్డులు చూడండి.</translation>
    </message>
    <message>
      <source>To win, put all 13 cards in melds. Two must be sequences, and one of those pure.</source>
      <translation>గెలవాలంటే 13 కార్డులూ మెల్డ్‌లలో పెట్టాలి. వాటిలో రెండు సీక్వెన్స్‌లు ఉండాలి, అందులో ఒకటి ప్యూర్ కావాలి.</translation>
    </message>
    <message>
      <source>Each turn, draw one card and discard one. The open card is of no use here, so click the stock.</source>
      <translation>ప్రతి వంతులో ఒక కార్డు డ్రా చేసి, ఒకటి పడేయాలి. ఇక్కడ ఓపెన్ కార్డు పనికిరాదు, కాబట్టి క్లోజ్డ్ డెక్ క్లిక్ చేయండి.</translation>
    </message>
    <message>
      <source>The stock is the face-down pile.</source>
      <translation>క్లోజ్డ్ డెక్ అంటే బోర్లించి ఉన్న కార్డుల కట్ట.</translation>
    </message>
    <message>
      <source>You drew 4♠. With 2♠ and 3♠ it makes a sequence.</source>
      <translation>మీకు 4♠ వచ్చింది. 2♠, 3♠తో కలిపితే సీక్వెన్స్ అవుతుంది.</translation>
    </message>
    <message>
      <source>You have 14 cards, so one must go. Drag a card that is in no meld onto the open pile.</source>
      <translation>మీ దగ్గర 14 కార్డులున్నాయి, ఒకటి పడేయాలి. ఏ మెల్డ్‌లోనూ లేని కార్డుని ఓపెన్ డెక్ మీదికి లాగండి.</translation>
    </message>
    <message>
      <source>Keep your melds. K♦ and 6♦ are loose.</source>
      <translation>మెల్డ్‌లను అలాగే ఉంచండి. K♦, 6♦ విడి కార్డులు.</translation>
    </message>
    <message>
      <source>Now it is the computer's turn.</source>
      <translation>ఇప్పుడు కంప్యూటర్ వంతు.</translation>
    </message>
    <message>
      <source>The computer threw 5♠. You may take the top open card instead of drawing from the stock. Does it help?</source>
      <translation>కంప్యూటర్ 5♠ పడేసింది. క్లోజ్డ్ డెక్ నుంచి డ్రా చేసే బదులు పైనున్న ఓపెన్ కార్డు తీసుకోవచ్చు. అది పనికొస్తుందా?</translation>
    </message>
    <message>
      <source>5♠ follows 2♠ 3♠ 4♠. Click it.</source>
      <translation>2♠ 3♠ 4♠ తర్వాత వచ్చేది 5♠. దాన్ని క్లిక్ చేయండి.</translation>
    </message>
    <message>
      <source>It does: 13 of your cards are now in melds.</source>
      <translation>పనికొచ్చింది: ఇప్పుడు మీ కార్డుల్లో 13 మెల్డ్‌లలో ఉన్నాయి.</translation>
    </message>
    <message>
      <source>To win, declare: drag the card marked “Win” to the Finish slot.</source>
      <translation>గెలవడానికి డిక్లేర్ చేయండి: “విన్” అని ఉన్న కార్డుని “ఫినిష్” స్లాట్‌లోకి లాగండి.</translation>
    </message>
    <message>
      <source>A discard would play on. Use the Finish slot, or press Declare.</source>
      <translation>పడేస్తే ఆట కొనసాగుతుంది. “ఫినిష్” స్లాట్ వాడండి, లేదా “డిక్లేర్” నొక్కండి.</translation>
    </message>
    <message>
      <source>You win! The loser pays for their loose cards, up to 80 points.</source>
      <translation>మీరు గెలిచారు! ఓడినవారు తమ విడి కార్డుల పాయింట్లు ఇస్తారు, గరిష్ఠంగా 80.</translation>
    </message>
    <message>
      <source>The card left of the stock is an 8, so every 8 is wild: it can stand in for any card. Group 8♠ with 10♥ and Q♥.</source>
      <translation>క్లోజ్డ్ డెక్‌కి ఎడమవైపు ఉన్న కార్డు 8, కాబట్టి ప్రతి 8 జోకరే: దాన్ని ఏ కార్డు బదులైనా వాడొచ్చు. 8♠ని 10♥, Q♥తో గ్రూప్ చేయండి.</translation>
    </message>
    <message>
      <source>Select just 10♥, 8♠ and Q♥.</source>
      <translation>10♥, 8♠, Q♥ మాత్రమే ఎంచుకోండి.</translation>
    </message>
    <message>
      <source>8♠ stands in for J♥. This is a sequence, but not a pure one.</source>
      <translation>J♥ బదులు 8♠ ఉంది. ఇది సీక్వెన్సే, కానీ ప్యూర్ కాదు.</translation>
    </message>
    <message>
      <source>Printed jokers are always wild. Use yours to make a set.</source>
      <translation>ప్రింటెడ్ జోకర్లు ఎప్పుడూ జోకర్లే. మీ దగ్గరున్న దానితో సెట్ చేయండి.</translation>
    </message>
    <message>
      <source>Two sixes and the joker make three of a rank.</source>
      <translation>రెండు ఆర్లు, జోకర్ కలిస్తే ఒకే ర్యాంక్ కార్డులు మూడు అవుతాయి.</translation>
    </message>
    <message>
      <source>A wild counts no points against you, so it costs nothing to hold.</source>
      <translation>జోకర్‌కి పాయింట్లు పడవు, కాబట్టి ఉంచుకుంటే నష్టమేమీ లేదు.</translation>
    </message>
    <message>
      <source>It is your turn. Where do you draw from?</source>
      <translation>ఇప్పుడు మీ వంతు. ఎక్కడి నుంచి డ్రా చేస్తారు?</translation>
    </message>
    <message>
      <source>Look again at the open card: every 8 is wild.</source>
      <translation>ఓపెన్ కార్డుని మళ్లీ చూడండి: ప్రతి 8 జోకరే.</translation>
    </message>
    <message>
      <source>Always take a wild. And do not discard one: it would be a gift.</source>
      <translation>జోకర్ దొరికితే ఎప్పుడూ తీసుకోండి. దాన్ని పడేయకండి: అది ఎదుటివారికి కానుక ఇచ్చినట్టే.</translation>
    </message>
    <message>
      <source>5♦ 6♦ and J♠ K♠ each lack a card, and you have one wild. Group it with the pair that a real card is less likely to complete.</source>
      <translation>5♦ 6♦కి, J♠ K♠కి చెరో కార్డు కావాలి, మీకు ఒకే జోకర్ ఉంది. అసలు కార్డుతో పూర్తయ్యే అవకాశం తక్కువున్న జతతో దాన్ని గ్రూప్ చేయండి.</translation>
    </message>
    <message>
      <source>Any 4♦ or 7♦ completes 5♦ 6♦. The spades need exactly Q♠.</source>
      <translation>4♦, 7♦లలో ఏది వచ్చినా 5♦ 6♦ పూర్తవుతుంది. ఇస్పేట్‌లకు మాత్రం Q♠ ఒక్కటే పనికొస్తుంది.</translation>
    </message>
    <message>
      <source>Spend wilds on your second sequence and on sets, where real cards are hard to get.</source>
      <translation>జోకర్లను రెండో సీక్వెన్స్‌లో, సెట్‌లలో అసలు కార్డులు దొరకడం కష్టమైన చోట వాడండి.</translation>
    </message>
    <message>
      <source>You have two sets, but without a pure sequence every card counts against you, and you cannot win. Which card do you draw?</source>
      <translation>మీకు రెండు సెట్‌లు ఉన్నాయి. కానీ ప్యూర్ సీక్వెన్స్ లేకపోతే ప్రతి కార్డుకీ పాయింట్లు పడతాయి, గెలవలేరు కూడా. ఏ కార్డు డ్రా చేస్తారు?</translation>
    </message>
    <message>
      <source>The open card fits between two of your hearts.</source>
      <translation>ఓపెన్ కార్డు మీ రెండు ఆఠీన్ కార్డుల మధ్య సరిపోతుంది.</translation>
    </message>
    <message>
      <source>4♥ 5♥ 6♥ is pure. It comes before everything else.</source>
      <translation>4♥ 5♥ 6♥ ప్యూర్. అన్నిటికంటే ముందు కావాల్సింది ఇదే.</translation>
    </message>
    <message>
      <source>A new hand, with no pure sequence. One pair must be broken up. Discard.</source>
      <translation>కొత్త హ్యాండ్, ప్యూర్ సీక్వెన్స్ లేదు. ఒక జతని విడదీయాలి. ఒక కార్డు పడేయండి.</translation>
    </message>
    <message>
      <source>Your two clubs are your way to a pure sequence. Another set would not help yet.</source>
      <translation>మీ రెండు కళావర్ కార్డులే ప్యూర్ సీక్వెన్స్‌కి దారి. ఇంకో సెట్‌తో ఇప్పుడే లాభం లేదు.</translation>
    </message>
    <message>
      <source>Until you have a pure sequence, keep neighbours in a suit before pairs of a rank.</source>
      <translation>ప్యూర్ సీక్వెన్స్ వచ్చే వరకు, ఒకే ర్యాంక్ జతల కంటే ఒకే సూట్‌లోని పక్కపక్క కార్డులనే ఉంచుకోండి.</translation>
    </message>
    <message>
      <source>The pairs 5♦ 6♦ and 9♠ J♠ wait for a third card, and one must go. The pack has two of every card. Discard from the pair with fewer ways to finish.</source>
      <translation>5♦ 6♦, 9♠ J♠ జతలకు మూడో కార్డు కావాలి, వీటిలో ఒక జతని వదులుకోవాలి. ప్యాక్‌లో ప్రతి కార్డూ రెండేసి ఉంటాయి. పూర్తయ్యే దారులు తక్కువున్న జత నుంచి పడేయండి.</translation>
    </message>
    <message>
      <source>Count them: 4♦ or 7♦ finishes the diamonds, but only 10♠ the spades.</source>
      <translation>లెక్కపెట్టండి: డైమండ్‌లు 4♦ లేదా 7♦తో పూర్తవుతాయి, ఇస్పేట్‌లు 10♠తో మాత్రమే.</translation>
    </message>
    <message>
      <source>An open-ended pair has four cards that finish it. A pair with a gap has two.</source>
      <translation>రెండు వైపులా చోటున్న జతని నాలుగు కార్డులు పూర్తి చేస్తాయి. మధ్యలో ఖాళీ ఉన్న జతని రెండే.</translation>
    </message>
    <message>
      <source>Again one pair must go. A sequence cannot turn the corner from K to A to 2. Discard.</source>
      <translation>మళ్లీ ఒక జతని వదులుకోవాలి. సీక్వెన్స్ K నుంచి A మీదుగా 2కి తిరగదు. ఒక కార్డు పడేయండి.</translation>
    </message>
    <message>
      <source>8♣ or J♣ finishes the clubs, but only Q♦ the diamonds.</source>
      <translation>కళావర్‌లు 8♣ లేదా J♣తో పూర్తవుతాయి, డైమండ్‌లు Q♦తో మాత్రమే.</translation>
    </message>
    <message>
      <source>An ace closes one end, so that pair too has only two cards to wait for.</source>
      <translation>ఆసు ఒక వైపుని మూసేస్తుంది, కాబట్టి ఆ జతకి కూడా పనికొచ్చే కార్డులు రెండే.</translation>
    </message>
    <message>
      <source>If the computer wins, you pay for your loose cards: 10 for each of A, K, Q and J, and the number on the rest. Discard.</source>
      <translation>కంప్యూటర్ గెలిస్తే మీ విడి కార్డులకు పాయింట్లు పడతాయి: A, K, Q, Jలకు ఒక్కోదానికి 10, మిగతావాటికి వాటి మీదున్న అంకె. ఒక కార్డు పడేయండి.</translation>
    </message>
    <message>
      <source>Of the cards that connect to nothing, which costs most?</source>
      <translation>దేనితోనూ కలవని కార్డుల్లో దేనికి ఎక్కువ పాయింట్లు?</translation>
    </message>
    <message>
      <source>K♦ would have cost 10, and 2♣ only 2.</source>
      <translation>K♦ ఉంచుకుంటే 10 పడేవి, 2♣కి 2 మాత్రమే.</translation>
    </message>
    <message>
      <source>Here three loose cards count 10 each. Discard.</source>
      <translation>ఇక్కడ మూడు విడి కార్డులకు ఒక్కోదానికి 10 పాయింట్లు. ఒక కార్డు పడేయండి.</translation>
    </message>
    <message>
      <source>10♦ and J♦ are one card from a sequence. Which card has no partner?</source>
      <translation>10♦, J♦కి ఇంకొక్క కార్డు వస్తే సీక్వెన్స్. తోడు లేని కార్డు ఏది?</translation>
    </message>
    <message>
      <source>Shed the high cards that connect to nothing. Those that connect can stay a while.</source>
      <translation>దేనితోనూ కలవని పెద్ద కార్డులను వదిలించుకోండి. కలిసేవాటిని కాసేపు ఉంచుకోవచ్చు.</translation>
    </message>
    <message>
      <source>A loss costs up to 80 points. Instead you may drop out: for 20 before your first draw, or 40 later. Play this hand, or press Drop?</source>
      <translation>ఓడితే 80 పాయింట్ల వరకు పడతాయి. బదులుగా డ్రాప్ చేయొచ్చు: మొదటి డ్రాకి ముందైతే 20, తర్వాతైతే 40. ఈ హ్యాండ్ ఆడతారా, “డ్రాప్” నొక్కుతారా?</translation>
    </message>
    <message>
      <source>No pure sequence, no wild, no neighbours in a suit, and many 10-point cards.</source>
      <translation>ప్యూర్ సీక్వెన్స్ లేదు, జోకర్ లేదు, ఒకే సూట్‌లో పక్కపక్క కార్డులూ లేవు. పైగా 10 పాయింట్ల కార్డులు చాలా ఉన్నాయి.</translation>
    </message>
    <message>
      <source>Paying 20 now is the cheap way out of a hand like this.</source>
      <translation>ఇలాంటి హ్యాండ్‌తో ఇప్పుడే 20 ఇచ్చి తప్పుకోవడమే తక్కువ నష్టం.</translation>
    </message>
    <message>
      <source>A new deal. Draw, or drop?</source>
      <translation>కొత్త డీల్. డ్రా చేస్తారా, డ్రాప్ చేస్తారా?</translation>
    </message>
    <message>
      <source>You have a pure sequence and a wild. Draw from the stock.</source>
      <translation>మీకు ప్యూర్ సీక్వెన్స్, జోకర్ ఉన్నాయి. క్లోజ్డ్ డెక్ నుంచి డ్రా చేయండి.</translation>
    </message>
    <message>
      <source>With a pure sequence, play on. Most hands are worth playing.</source>
      <translation>ప్యూర్ సీక్వెన్స్ ఉంటే ఆడండి. హ్యాండ్‌లలో ఎక్కువ శాతం ఆడదగినవే.</translation>
    </message>
    <message>
      <source>The computer has taken 9♠ and J♠ from the open pile, so it is building around them. Discard without helping it.</source>
      <translation>కంప్యూటర్ ఓపెన్ డెక్ నుంచి 9♠, J♠ తీసుకుంది, అంటే వాటితో ఏదో కడుతోంది. దానికి పనికిరాని కార్డు పడేయండి.</translation>
    </message>
    <message>
      <source>10♠ would fill its gap, and your diamonds are worth keeping.</source>
      <translation>10♠ దాని ఖాళీని నింపుతుంది. మీ డైమండ్‌లు ఉంచుకోదగినవి.</translation>
    </message>
    <message>
      <source>Do not feed the cards that it is known to hold, by rank or by suit. In a game, “Seen so far” lists them.</source>
      <translation>దాని దగ్గర ఉన్నట్టు తెలిసిన కార్డులకు ర్యాంక్‌లో గానీ, సూట్‌లో గానీ కలిసేవి అందించకండి. ఆటలో, తెలిసిన కార్డులు “ఇప్పటికి చూసినవి”లో కనిపిస్తాయి.</translation>
    </message>
    <message>
      <source>The computer has taken three open cards in a row, so it may be about to win. Discard to cut your penalty.</source>
      <translation>కంప్యూటర్ వరుసగా మూడు ఓపెన్ కార్డులు తీసుకుంది, అది గెలవబోతుండొచ్చు. మీ పెనాల్టీ తగ్గేలా పడేయండి.</translation>
    </message>
    <message>
      <source>There may be no time to finish the high pair, and it counts 20 points.</source>
      <translation>పెద్ద జతని పూర్తి చేసే సమయం ఉండకపోవచ్చు, దానికి 20 పాయింట్లు.</translation>
    </message>
    <message>
      <source>When the other player keeps taking, shed points first.</source>
      <translation>ఎదుటివారు వరుసగా తీసుకుంటుంటే, ముందు పాయింట్లు తగ్గించుకోండి.</translation>
    </message>
    <message>
      <source>If the computer declared now, you would pay 53. Your threes are a set, but with only one sequence they still count against you. Which card do you draw?</source>
      <translation>కంప్యూటర్ ఇప్పుడే డిక్లేర్ చేస్తే మీకు 53 పడతాయి. మీ మూడులు సెట్ అయ్యాయి, కానీ సీక్వెన్స్ ఒక్కటే ఉంది కాబట్టి వాటికీ పాయింట్లు పడతాయి. ఏ కార్డు డ్రా చేస్తారు?</translation>
    </message>
    <message>
      <source>Look at the open card, and at your hearts.</source>
      <translation>ఓపెన్ కార్డుని, మీ ఆఠీన్ కార్డులను చూడండి.</translation>
    </message>
    <message>
      <source>8♥ 9♥ 10♥ is a second sequence. From now on, every meld is free.</source>
      <translation>8♥ 9♥ 10♥ రెండో సీక్వెన్స్. ఇకపై ఏ మెల్డ్‌కీ పాయింట్లు పడవు.</translation>
    </message>
    <message>
      <source>Only your loose cards count now. Discard, so that you would pay the least.</source>
      <translation>ఇప్పుడు మీ విడి కార్డులే లెక్కలోకి వస్తాయి. వీలైనంత తక్కువ పాయింట్లు మిగిలేలా పడేయండి.</translation>
    </message>
    <message>
      <source>Which loose card costs the most?</source>
      <translation>ఏ విడి కార్డుకి ఎక్కువ పాయింట్లు?</translation>
    </message>
    <message>
      <source>2 + 5 + 6 + 4 = 17. One more sequence took you from 53 to 17.</source>
      <translation>2 + 5 + 6 + 4 = 17. ఇంకొక్క సీక్వెన్స్‌తో 53 నుంచి 17కి తగ్గారు.</translation>
    </message>
    <message>
      <source>A new hand. With no pure sequence you would pay for every card. Sevens are wild, but a wild in its own suit and place is just itself. Group your pure sequence.</source>
      <translation>కొత్త హ్యాండ్. ప్యూర్ సీక్వెన్స్ లేకపోతే ప్రతి కార్డుకీ పాయింట్లు పడతాయి. ఏడులు జోకర్లు, కానీ జోకర్ తన సూట్‌లో, తన స్థానంలోనే ఉంటే అది మామూలు కార్డే. మీ ప్యూర్ సీక్వెన్స్‌ని గ్రూప్ చేయండి.</translation>
    </message>
    <message>
      <source>7♠ could only stand in for another card. 7♥ can be itself.</source>
      <translation>7♠ వేరే కార్డు బదులుగానే పనికొస్తుంది. 7♥ తన స్థానంలోనే ఉండగలదు.</translation>
    </message>
    <message>
      <source>6♥ 7♥ 8♥ is pure. With 7♠ in the middle, it would not be.</source>
      <translation>6♥ 7♥ 8♥ ప్యూర్. మధ్యలో 7♠ ఉంటే ప్యూర్ అయ్యేది కాదు.</translation>
    </message>
    <message>
      <source>In Pool 101, what you pay adds up, and at 101 you are out. You are on 58, and have not drawn yet. Play this hand, or drop?</source>
      <translation>పూల్ 101లో మీకు పడిన పాయింట్లు కూడుతూ పోతాయి, 101కి చేరితే అవుట్. మీ స్కోరు 58, ఇంకా డ్రా చేయలేదు. ఈ హ్యాండ్ ఆడతారా, డ్రాప్ చేస్తారా?</translation>
    </message>
    <message>
      <source>You have no pure sequence, and any loss of 43 or more puts you out.</source>
      <translation>మీకు ప్యూర్ సీక్వెన్స్ లేదు. 43 లేదా అంతకంటే ఎక్కువతో ఓడితే అవుట్ అవుతారు.</translation>
    </message>
    <message>
      <source>The drop takes you to 78, and you are still in. Before you play a poor hand, ask whether losing it would put you out.</source>
      <translation>డ్రాప్‌తో మీ స్కోరు 78, ఇంకా ఆటలోనే ఉన్నారు. బాగోని హ్యాండ్ ఆడే ముందు, ఓడిపోతే అవుట్ అవుతారేమో చూసుకోండి.</translation>
    </message>
    <message>
      <source>A later deal, and you are on 92. The hand is poor again. Play it, or drop?</source>
      <translation>తర్వాత ఇంకో డీల్, మీ స్కోరు 92. మళ్లీ హ్యాండ్ బాగోలేదు. ఆడతారా, డ్రాప్ చేస్తారా?</translation>
    </message>
    <message>
      <source>A drop would take you past 101, so play on, from the stock.</source>
      <translation>డ్రాప్ చేస్తే 101 దాటిపోతారు, కాబట్టి క్లోజ్డ్ డెక్ నుంచి డ్రా చేసి ఆడండి.</translation>
    </message>
    <message>
      <source>A drop would put you out for certain. Any hand gives you a better chance.</source>
      <translation>డ్రాప్ చేస్తే కచ్చితంగా అవుట్. ఏ హ్యాండ్ ఆడినా అంతకంటే మంచి అవకాశమే ఉంటుంది.</translation>
    </message>
    <message>
      <source>You are on 92, so you stay in only if a loss costs 8 or less. Peacock may be about to win. Discard.</source>
      <translation>మీ స్కోరు 92, కాబట్టి ఓడినా 8 లేదా అంతకంటే తక్కువ పడితేనే ఆటలో ఉంటారు. నెమలి గెలవబోతుండొచ్చు. ఒక కార్డు పడేయండి.</translation>
    </message>
    <message>
      <source>Count what your loose cards would add up to.</source>
      <translation>మీ విడి కార్డుల మొత్తం ఎంతవుతుందో లెక్కపెట్టండి.</translation>
    </message>
    <message>
      <source>Now a loss costs 5, so you stay in, on 97.</source>
      <translation>ఇప్పుడు ఓడితే 5 పడతాయి, 97తో ఆటలోనే ఉంటారు.</translation>
    </message>
    <message>
      <source>Melds</source>
      <translation>మెల్డ్‌లు</translation>
    </message>
    <message>
      <source>A turn, and a win</source>
      <translation>ఒక వంతు, ఒక గెలుపు</translation>
    </message>
    <message>
      <source>Wilds</source>
      <translation>జోకర్లు</translation>
    </message>
    <message>
      <source>The pure sequence first</source>
      <translation>ముందు ప్యూర్ సీక్వెన్స్</translation>
    </message>
    <message>
      <source>Pairs worth keeping</source>
      <translation>ఉంచుకోదగిన జతలు</translation>
    </message>
    <message>
      <source>Shed high cards</source>
      <translation>పెద్ద కార్డులు వదలండి</translation>
    </message>
    <message>
      <source>When to drop</source>
      <translation>ఎప్పుడు డ్రాప్ చేయాలి</translation>
    </message>
    <message>
      <source>Watch the other player</source>
      <translation>ఎదుటివారిని గమనించండి</translation>
    </message>
    <message>
      <source>What a loser pays</source>
      <translation>ఓడితే పడే పాయింట్లు</translation>
    </message>
    <message>
      <source>Staying in a Pool</source>
      <translation>పూల్‌లో నిలవడం</translation>
    </message>
    <message>
      <source>Only {pair} are loose, so throw one of them.</source>
      <translation>విడి కార్డులు {pair} మాత్రమే, కాబట్టి వాటిలో ఒకటి పడేయాలి.</translation>
    </message>
    <message>
      <source>Only {pair} are loose. Throw {card}, and just {points} points count.</source>
      <translation>విడి కార్డులు {pair} మాత్రమే. {card} పడేస్తే {points} పాయింట్లే మిగులుతాయి.</translation>
    </message>
    <message>
      <source>A spare wild can take the place of {card} in {meld}, and that sheds {points} points.</source>
      <translation>{meld}లో {card} స్థానంలో మిగిలిన జోకర్ పెట్టొచ్చు, దాంతో {points} పాయింట్లు తగ్గుతాయి.</translation>
    </message>
    <message>
      <source>Even without {card} you are one card from a win, so shed its {points} points.</source>
      <translation>{card} లేకపోయినా గెలుపుకి ఒక్క కార్డు దూరంలోనే ఉంటారు, కాబట్టి దాని {points} పాయింట్లు వదిలించుకోండి.</translation>
    </message>
    <message>
      <source>You can spare {card} by regrouping as {melds}.</source>
      <translation>గ్రూపులను {melds}గా మారిస్తే {card} అవసరం ఉండదు.</translation>
    </message>
    <message>
      <source>That gives you more cards to win on.</source>
      <translation>దాంతో మిమ్మల్ని గెలిపించే కార్డులు పెరుగుతాయి.</translation>
    </message>
    <message>
      <source>Of your pairs, {pair} has the fewest cards left to finish it.</source>
      <translation>మీ జతలన్నిటిలో {pair}కే పనికొచ్చే కార్డులు తక్కువ మిగిలాయి.</translation>
    </message>
    <message>
      <source>{card} goes only with {partners}, which is busy in another group.</source>
      <translation>{card} ఒక్క {partners}తోనే కలుస్తుంది, అది వేరే గ్రూపులో ఉంది.</translation>
    </message>
    <message>
      <source>{card} goes only with cards that are busy in other groups.</source>
      <translation>వేరే గ్రూపుల్లో ఉన్న కార్డులతో మాత్రమే {card} కలుస్తుంది.</translation>
    </message>
    <message>
      <source>{partner} goes better with {other}, so let {card} go.</source>
      <translation>{partner} {other}తో బాగా కలుస్తుంది, కాబట్టి {card} పడేయండి.</translation>
    </message>
    <message>
      <source>{pair} is still a card short, and would cost {points} points in a loss.</source>
      <translation>{pair}కి ఇంకా ఒక కార్డు కావాలి, ఓడితే వాటికి {points} పాయింట్లు పడతాయి.</translation>
    </message>
    <message>
      <source>{pair} needs {outs}, and few of those are left.</source>
      <translation>{pair}కి {outs} కావాలి, అవి కొన్నే మిగిలాయి.</translation>
    </message>
    <message>
      <source>Only four melds fit in a hand, so let {card} go, and keep your other groups.</source>
      <translation>ఒక హ్యాండ్‌లో నాలుగు మెల్డ్‌లే పడతాయి, కాబట్టి {card} పడేసి మిగతా గ్రూపులు ఉంచుకోండి.</translation>
    </message>
    <message>
      <source>With {card} kept, more cards would win for you.</source>
      <translation>{card} ఉంచుకుంటే గెలిపించే కార్డులు ఎక్కువ ఉంటాయి.</translation>
    </message>
    <message>
      <source>{card} counts only {low}, and {best} counts {high}.</source>
      <translation>{card}కి పాయింట్లు {low} మాత్రమే, {best}కి {high}.</translation>
    </message>
    <message>
      <source>{name} threw {thrown}, so {best} is safer than {card}.</source>
      <translation>{name} {thrown} పడేసింది, కాబట్టి {card} కంటే {best}తో రిస్క్ తక్కువ.</translation>
    </message>
    <message>
      <source>{card} has the better chance of joining a meld.</source>
      <translation>మెల్డ్‌లో చేరే అవకాశం {card}కే ఎక్కువ.</translation>
    </message>
    <message>
      <source>{card} may still find a partner.</source>
      <translation>{card}కి ఇంకా తోడు దొరకొచ్చు.</translation>
    </message>
    <message>
      <source>A drop costs {price} for certain.</source>
      <translation>డ్రాప్ చేస్తే కచ్చితంగా {price} పడతాయి.</translation>
    </message>
    <message>
      <source>This gives up the win: you can declare now.</source>
      <translation>దీంతో గెలుపు చేజారుతుంది: మీరు ఇప్పుడే డిక్లేర్ చేయొచ్చు.</translation>
    </message>
    <message>
      <source>The stock may bring {outs} for {pair}.</source>
      <translation>{pair} కోసం క్లోజ్డ్ డెక్ నుంచి {outs} రావచ్చు.</translation>
    </message>
    <message>
      <source>No two of your loose cards are waiting for a third.</source>
      <translation>మీ విడి కార్డుల్లో ఏ రెండూ మూడోదాని కోసం ఎదురుచూడటం లేదు.</translation>
    </message>
    <message>
      <source>You already hold {card}.</source>
      <translation>మీ దగ్గర ఇప్పటికే {card} ఉంది.</translation>
    </message>
    <message>
      <source>{card} would make {meld}.</source>
      <translation>{card}తో {meld} అవుతుంది.</translation>
    </message>
    <message>
      <source>Another discard leaves more cards to win on.</source>
      <translation>వేరే కార్డు పడేస్తే గెలిపించే కార్డులు ఎక్కువ ఉంటాయి.</translation>
    </message>
    <message>
      <source>It leaves you a card further from a win.</source>
      <translation>దీంతో మీరు గెలుపుకి ఇంకో కార్డు దూరం అవుతారు.</translation>
    </message>
    <message>
      <source>Against it: {why}</source>
      <translation>దీనిలో లోపం: {why}</translation>
    </message>
    <message>
      <source>It leaves you a penalty of {points}.</source>
      <translation>అప్పుడు మీ పెనాల్టీ {points} ఉంటుంది.</translation>
    </message>
    <message>
      <source>It leaves you a penalty of {points}, if regrouped.</source>
      <translation>అప్పుడు, గ్రూపులు మారిస్తే, మీ పెనాల్టీ {points} ఉంటుంది.</translation>
    </message>
    <message>
      <source>It matters little, as you should soon drop this hand.</source>
      <translation>ఈ హ్యాండ్‌ని త్వరలో డ్రాప్ చేయాలి కాబట్టి, దీంతో పెద్ద తేడా లేదు.</translation>
    </message>
    <message>
      <source>A drop was still better, but staying in is counted only once.</source>
      <translation>ఇప్పటికీ డ్రాప్ మేలు, కానీ ఆట కొనసాగించిన నష్టం ఒక్కసారే లెక్కలోకి వస్తుంది.</translation>
    </message>
    <message>
      <source>{card} completes your hand, so you can declare.</source>
      <translation>{card}తో మీ హ్యాండ్ పూర్తవుతుంది, డిక్లేర్ చేయొచ్చు.</translation>
    </message>
    <message>
      <source>{card} wins, once you regroup as {melds}. Take it, and declare with {thrown}.</source>
      <translation>గ్రూపులను {melds}గా మారిస్తే {card}తో గెలుస్తారు. దాన్ని తీసుకుని, {thrown}తో డిక్లేర్ చేయండి.</translation>
    </message>
    <message>
      <source>You would then be one card from a win.</source>
      <translation>అప్పుడు మీరు గెలుపుకి ఒక్క కార్డు దూరంలో ఉంటారు.</translation>
    </message>
    <message>
      <source>{card} gives you your pure sequence: {meld}.</source>
      <translation>{card}తో మీకు ప్యూర్ సీక్వెన్స్ అవుతుంది: {meld}.</translation>
    </message>
    <message>
      <source>{card} gives you a second sequence: {meld}.</source>
      <translation>{card}తో మీకు రెండో సీక్వెన్స్ అవుతుంది: {meld}.</translation>
    </message>
    <message>
      <source>That breaks up {set}, but the sequence comes first.</source>
      <translation>దాంతో {set} విడిపోతుంది, కానీ ముందు కావాల్సింది సీక్వెన్స్.</translation>
    </message>
    <message>
      <source>With {card} you can make two sequences: {melds}.</source>
      <translation>{card}తో రెండు సీక్వెన్స్‌లు చేయొచ్చు: {melds}.</translation>
    </message>
    <message>
      <source>{card} frees the wild in {meld}, for use in another meld.</source>
      <translation>{card} పెడితే {meld}లోని జోకర్ మిగులుతుంది, దాన్ని ఇంకో మెల్డ్‌లో వాడొచ్చు.</translation>
    </message>
    <message>
      <source>{card} links {linked} to {meld}.</source>
      <translation>{card} వల్ల {linked} కూడా {meld}లో చేరుతుంది.</translation>
    </message>
    <message>
      <source>{card} extends {meld}, so take it and throw a loose card.</source>
      <translation>{meld}లో {card} చేరుతుంది, కాబట్టి దాన్ని తీసుకుని ఒక విడి కార్డు పడేయండి.</translation>
    </message>
    <message>
      <source>{card} completes a sequence: {meld}.</source>
      <translation>{card}తో సీక్వెన్స్ పూర్తవుతుంది: {meld}.</translation>
    </message>
    <message>
      <source>{card} completes a set: {meld}.</source>
      <translation>{card}తో సెట్ పూర్తవుతుంది: {meld}.</translation>
    </message>
    <message>
      <source>With {card} you can regroup as {melds}.</source>
      <translation>{card}తో గ్రూపులను {melds}గా మార్చొచ్చు.</translation>
    </message>
    <message>
      <source>That leaves fewer cards loose.</source>
      <translation>దాంతో విడి కార్డులు తగ్గుతాయి.</translation>
    </message>
    <message>
      <source>That leaves {pair} waiting for {outs}.</source>
      <translation>అప్పుడు {pair}కి {outs} వస్తే చాలు.</translation>
    </message>
    <message>
      <source>{card} goes with {partners}, and then {outs} would make a sequence.</source>
      <translation>{partners}తో {card} కలుస్తుంది, ఆపై {outs} వస్తే సీక్వెన్స్ అవుతుంది.</translation>
    </message>
    <message>
      <source>{card} goes with {partners}, and then {outs} would make a pure sequence.</source>
      <translation>{partners}తో {card} కలుస్తుంది, ఆపై {outs} వస్తే ప్యూర్ సీక్వెన్స్ అవుతుంది.</translation>
    </message>
    <message>
      <source>With {partners}, it also gives you another chance of a sequence.</source>
      <translation>{partners}తో కలిసి అది సీక్వెన్స్‌కి ఇంకో అవకాశం కూడా ఇస్తుంది.</translation>
    </message>
    <message>
      <source>Take it in place of {thrown}.</source>
      <translation>దాన్ని తీసుకుని {thrown} పడేయండి.</translation>
    </message>
    <message>
      <source>{card} counts only {low}, and lets you throw {thrown}, which counts {high}.</source>
      <translation>{card}కి పాయింట్లు {low} మాత్రమే. దాన్ని తీసుకుంటే {high} పాయింట్ల {thrown} పడేయొచ్చు.</translation>
    </message>
    <message>
      <source>Pure sequence</source>
      <translation>ప్యూర్ సీక్వెన్స్</translation>
    </message>
    <message>
      <source>Building melds</source>
      <translation>మెల్డ్‌లు కట్టడం</translation>
    </message>
    <message>
      <source>High cards</source>
      <translation>పెద్ద కార్డులు</translation>
    </message>
    <message>
      <source>Open pile</source>
      <translation>ఓపెన్ డెక్</translation>
    </message>
    <message>
      <source>Danger</source>
      <translation>ప్రమాదం</translation>
    </message>
    <message>
      <source>Dropping</source>
      <translation>డ్రాప్ చేయడం</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>సులువు</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>మీడియం</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>కష్టం</translation>
    </message>
    <message>
      <source>You do not need {card}: your wilds make a meld with any other card.</source>
      <translation>మీకు {card} అక్కర్లేదు: మీ జోకర్లతో వేరే ఏ కార్డు కలిపినా మెల్డ్ అవుతుంది.</translation>
    </message>
    <message>
      <source>You can spare {card}: {rest} is a meld without it.</source>
      <translation>{card} వదిలేయొచ్చు: అది లేకపోయినా {rest} మెల్డ్ అవుతుంది.</translation>
    </message>
    <message>
      <source>{card} goes only with {wild}, which is wild anyway.</source>
      <translation>{card} ఒక్క {wild}తోనే కలుస్తుంది, అది ఎలాగూ జోకర్.</translation>
    </message>
    <message>
      <source>{card} goes with none of your loose cards, and counts {points}.</source>
      <translation>మీ విడి కార్డుల్లో దేనితోనూ {card} కలవదు, దానికి {points} పాయింట్లు.</translation>
    </message>
    <message>
      <source>{card} goes with nothing in your hand, and counts {points}.</source>
      <translation>మీ చేతిలో దేనితోనూ {card} కలవదు, దానికి {points} పాయింట్లు.</translation>
    </message>
    <message>
      <source>You hold two {card}. Keep one for {pair}: the set can wait until you have your sequences.</source>
      <translation>మీ దగ్గర రెండు {card} ఉన్నాయి. ఒకటి {pair} కోసం ఉంచుకోండి: సీక్వెన్స్‌లు అయ్యేదాకా సెట్ ఆగొచ్చు.</translation>
    </message>
    <message>
      <source>You can spare one {card}, and still keep both the set and {pair}.</source>
      <translation>ఒక {card} వదిలేసినా సెట్, {pair} రెండూ అలాగే ఉంటాయి.</translation>
    </message>
    <message>
      <source>One {card} is already in {meld}, and the other is spare.</source>
      <translation>ఒక {card} ఇప్పటికే {meld}లో ఉంది, రెండోది అదనం.</translation>
    </message>
    <message>
      <source>You hold {pair} twice, and both wait for the same cards, so break one up.</source>
      <translation>మీ దగ్గర {pair} రెండుసార్లు ఉంది, రెండిటికీ అవే కార్డులు కావాలి, కాబట్టి ఒకదాన్ని విడదీయండి.</translation>
    </message>
    <message>
      <source>You hold two {card}, and one is enough to go with {partners}.</source>
      <translation>మీ దగ్గర {card} రెండున్నాయి, {partners}తో కలవడానికి ఒకటి చాలు.</translation>
    </message>
    <message>
      <source>You hold two {card}. They cannot share a meld, and each counts {points}.</source>
      <translation>మీ దగ్గర {card} రెండున్నాయి. అవి ఒకే మెల్డ్‌లో ఉండలేవు, ఒక్కోదానికి {points} పాయింట్లు.</translation>
    </message>
    <message>
      <source>You hold two {card}, and they cannot share a meld.</source>
      <translation>మీ దగ్గర {card} రెండున్నాయి, అవి ఒకే మెల్డ్‌లో ఉండలేవు.</translation>
    </message>
    <message>
      <source>{card} is in a set, but without a pure sequence a set is worth nothing.</source>
      <translation>{card} సెట్‌లో ఉంది, కానీ ప్యూర్ సీక్వెన్స్ లేకపోతే సెట్‌కి విలువ లేదు.</translation>
    </message>
    <message>
      <source>{card} is in a set, but a set saves nothing until you have a second sequence.</source>
      <translation>{card} సెట్‌లో ఉంది, కానీ రెండో సీక్వెన్స్ వచ్చే వరకు సెట్‌తో పాయింట్లేమీ తగ్గవు.</translation>
    </message>
    <message>
      <source>{pair} already waits for {outs}, so it does not need {card}.</source>
      <translation>{pair}కి ఎలాగూ {outs} వస్తే చాలు, దానికి {card} అక్కర్లేదు.</translation>
    </message>
    <message>
      <source>No {gone} is left.</source>
      <translation>{gone} ఒక్కటీ మిగల్లేదు.</translation>
    </message>
    <message>
      <source>You do not need {card}: if {outs} comes, {pairs} makes a sequence anyway.</source>
      <translation>{card} అక్కర్లేదు: {outs} వస్తే {pairs} ఎలాగూ సీక్వెన్స్ అవుతుంది.</translation>
    </message>
    <message>
      <source>One {card} is already in {meld}, and the other does little.</source>
      <translation>ఒక {card} ఇప్పటికే {meld}లో ఉంది, రెండోదానితో పెద్ద ఉపయోగం లేదు.</translation>
    </message>
    <message>
      <source>{card} needs {link} to be any use in a sequence.</source>
      <translation>{link} వస్తేనే {card} సీక్వెన్స్‌కి పనికొస్తుంది.</translation>
    </message>
    <message>
      <source>No {gone} is left, so {card} is no help towards a pure sequence.</source>
      <translation>{gone} ఒక్కటీ మిగల్లేదు, కాబట్టి ప్యూర్ సీక్వెన్స్‌కి {card} పనికిరాదు.</translation>
    </message>
    <message>
      <source>No {gone} is left, so {card} needs a wild for a sequence.</source>
      <translation>{gone} ఒక్కటీ మిగల్లేదు, కాబట్టి {card} సీక్వెన్స్ కావాలంటే జోకర్ కావాలి.</translation>
    </message>
    <message>
      <source>{card} only helps a set, and you need a pure sequence first.</source>
      <translation>{card} సెట్‌కి మాత్రమే పనికొస్తుంది, ముందు మీకు ప్యూర్ సీక్వెన్స్ కావాలి.</translation>
    </message>
    <message>
      <source>{card} only helps a set, and you need a second sequence first.</source>
      <translation>{card} సెట్‌కి మాత్రమే పనికొస్తుంది, ముందు మీకు రెండో సీక్వెన్స్ కావాలి.</translation>
    </message>
    <message>
      <source>{card} only makes a pair with {partners}, and you need a pure sequence first.</source>
      <translation>{partners}కి {card} జత అవుతుంది, అంతే. ముందు మీకు ప్యూర్ సీక్వెన్స్ కావాలి.</translation>
    </message>
    <message>
      <source>{card} only makes a pair with {partners}, and you need a second sequence first.</source>
      <translation>{partners}కి {card} జత అవుతుంది, అంతే. ముందు మీకు రెండో సీక్వెన్స్ కావాలి.</translation>
    </message>
    <message>
      <source>{card} is in no group, and counts {points}.</source>
      <translation>{card} ఏ గ్రూప్‌లోనూ లేదు, దానికి {points} పాయింట్లు.</translation>
    </message>
    <message>
      <source>{card} is in no group, and only {out} would put it in a pure sequence.</source>
      <translation>{card} ఏ గ్రూపులోనూ లేదు, {out} వస్తేనే అది ప్యూర్ సీక్వెన్స్‌లో చేరుతుంది.</translation>
    </message>
    <message>
      <source>{card} is in no group, and does little for you.</source>
      <translation>{card} ఏ గ్రూప్‌లోనూ లేదు, దానితో పెద్ద ఉపయోగమూ లేదు.</translation>
    </message>
    <message>
      <source>No {gone} is left, so only {outs} can fill {pair}.</source>
      <translation>{gone} ఒక్కటీ మిగల్లేదు, కాబట్టి {outs} వస్తేనే {pair} పూర్తవుతుంది.</translation>
    </message>
    <message>
      <source>No {gone} is left, so only {out} would make {pair} a pure sequence.</source>
      <translation>{gone} ఒక్కటీ మిగల్లేదు, కాబట్టి {out} వస్తేనే {pair} ప్యూర్ సీక్వెన్స్ అవుతుంది.</translation>
    </message>
    <message>
      <source>{pair} needs {outs} to be pure, and none is left.</source>
      <translation>{pair} ప్యూర్ కావాలంటే {outs} కావాలి, కానీ ఒక్కటీ మిగల్లేదు.</translation>
    </message>
    <message>
      <source>Only a wild can fill {pair}.</source>
      <translation>{pair} జోకర్‌తో మాత్రమే పూర్తవుతుంది.</translation>
    </message>
    <message>
      <source>{pair} needs a wild or {out}, and only one {out} is left.</source>
      <translation>{pair}కి జోకర్ లేదా {out} కావాలి, {out} ఒక్కటే మిగిలింది.</translation>
    </message>
    <message>
      <source>{pair} needs {out} to be pure, and only one is left.</source>
      <translation>{pair} ప్యూర్ కావాలంటే {out} కావాలి, అది ఒక్కటే మిగిలింది.</translation>
    </message>
    <message>
      <source>{card} goes with {partner}, but only {out} or a wild would complete them.</source>
      <translation>{partner}తో {card} కలుస్తుంది, కానీ {out} లేదా జోకర్ వస్తేనే అవి పూర్తవుతాయి.</translation>
    </message>
    <message>
      <source>{card} goes with {partner}, but only {out} would make them a pure sequence.</source>
      <translation>{partner}తో {card} కలుస్తుంది, కానీ {out} వస్తేనే అవి ప్యూర్ సీక్వెన్స్ అవుతాయి.</translation>
    </message>
    <message>
      <source>{text} is not a rank. Use A, 2 to 10, J, Q or K.</source>
      <translation>{text} ర్యాంక్ కాదు. A, 2 నుంచి 10, J, Q లేదా K వాడండి.</translation>
    </message>
    <message>
      <source>{text} is not a card. Write a rank and a suit, like 10H or QS, or JK.</source>
      <translation>{text} కార్డు కాదు. 10H, QS లాగా ర్యాంక్, సూట్ రాయండి, లేదా JK అని రాయండి.</translation>
    </message>
    <message>
      <source>There is no seat {seat}: the seats are 0 to {last}.</source>
      <translation>సీటు {seat} లేదు: సీట్లు 0 నుంచి {last} వరకే.</translation>
    </message>
    <message>
      <source>A move is one from Move.parse, not {text}.</source>
      <translation>ఎత్తు Move.parse నుంచి రావాలి, {text} కాదు.</translation>
    </message>
    <message>
      <source>There is no match format called {name}. Choose from {names}.</source>
      <translation>{name} అనే మ్యాచ్ ఫార్మాట్ లేదు. వీటిలో ఎంచుకోండి: {names}.</translation>
    </message>
    <message>
      <source>A hand has 13 or 14 cards, not {count}.</source>
      <translation>హ్యాండ్‌లో 13 లేదా 14 కార్డులు ఉండాలి, {count} కాదు.</translation>
    </message>
    <message>
      <source>The pack has only two of {card}.</source>
      <translation>ప్యాక్‌లో {card} రెండే ఉంటాయి.</translation>
    </message>
    <message>
      <source>The wild rank is one from Rank.parse, not {text}.</source>
      <translation>జోకర్ ర్యాంక్ Rank.parse నుంచి రావాలి, {text} కాదు.</translation>
    </message>
    <message>
      <source>Only a Pool can be rejoined.</source>
      <translation>పూల్‌లో మాత్రమే రీజాయిన్ కావచ్చు.</translation>
    </message>
    <message>
      <source>Only a player who has just gone out can rejoin.</source>
      <translation>ఇప్పుడే అవుట్ అయినవారు మాత్రమే రీజాయిన్ కావచ్చు.</translation>
    </message>
    <message>
      <source>A player can rejoin only once.</source>
      <translation>ఒక్కసారే రీజాయిన్ కావచ్చు.</translation>
    </message>
    <message>
      <source>The match is over.</source>
      <translation>మ్యాచ్ ముగిసింది.</translation>
    </message>
    <message>
      <source>Nobody can rejoin once a player is above {total}.</source>
      <translation>ఎవరి స్కోరైనా {total} దాటాక రీజాయిన్ కుదరదు.</translation>
    </message>
    <message>
      <source>The deal is not over yet.</source>
      <translation>డీల్ ఇంకా ముగియలేదు.</translation>
    </message>
    <message>
      <source>{text} is not a move. Use stock, pile, drop, or discard or declare with a card.</source>
      <translation>{text} ఎత్తు కాదు. stock (క్లోజ్డ్ డెక్), pile (ఓపెన్ డెక్), drop (డ్రాప్), లేదా కార్డుతో కలిపి discard (డిస్కార్డ్) గానీ declare (డిక్లేర్) గానీ వాడండి.</translation>
    </message>
    <message>
      <source>The computer</source>
      <translation>కంప్యూటర్</translation>
    </message>
    <message>
      <source>You</source>
      <translation>మీరు</translation>
    </message>
    <message>
      <source>Peacock</source>
      <translation>నెమలి</translation>
    </message>
    <message>
      <source>Tiger</source>
      <translation>పులి</translation>
    </message>
    <message>
      <source>Elephant</source>
      <translation>ఏనుగు</translation>
    </message>
    <message>
      <source>Swan</source>
      <translation>హంస</translation>
    </message>
    <message>
      <source>Cobra</source>
      <translation>నాగు</translation>
    </message>
    <message>
      <source>This table has {count} seats.</source>
      <translation>ఈ టేబుల్‌లో {count} సీట్లు ఉన్నాయి.</translation>
    </message>
    <message>
      <source>A hand has 13 cards, or 14 after drawing, not {count}.</source>
      <translation>హ్యాండ్‌లో 13 కార్డులు, డ్రా చేశాక 14 ఉండాలి, {count} కాదు.</translation>
    </message>
    <message>
      <source>A turn starts with cards in the stock and the open pile.</source>
      <translation>వంతు మొదలయ్యేటప్పుడు క్లోజ్డ్ డెక్‌లో, ఓపెన్ డెక్‌లో కార్డులు ఉండాలి.</translation>
    </message>
    <message>
      <source>A deal number is a whole number from 0 to {max}.</source>
      <translation>డీల్ నంబర్ 0 నుంచి {max} వరకు ఉన్న పూర్ణ సంఖ్య అయి ఉండాలి.</translation>
    </message>
    <message>
      <source>A pack has 106 cards, not {count}.</source>
      <translation>ప్యాక్‌లో 106 కార్డులు ఉండాలి, {count} కాదు.</translation>
    </message>
    <message>
      <source>A pack has two of each card, but this one has {count} of {card}.</source>
      <translation>ప్యాక్‌లో ప్రతి కార్డూ రెండేసి ఉండాలి, కానీ ఇందులో {card} కార్డుల సంఖ్య {count}.</translation>
    </message>
    <message>
      <source>Only a Classic deal from its start, or a match, can be saved.</source>
      <translation>మొదటి నుంచి ఆడిన క్లాసిక్ డీల్‌ని, లేదా మ్యాచ్‌ని మాత్రమే సేవ్ చేయొచ్చు.</translation>
    </message>
    <message>
      <source>It is not a saved deal.</source>
      <translation>ఇది సేవ్ చేసిన డీల్ కాదు.</translation>
    </message>
    <message>
      <source>It was saved by a newer version of the game (format {format}). Update to open it.</source>
      <translation>ఇది గేమ్ కొత్త వెర్షన్‌లో సేవ్ అయింది (ఫార్మాట్ {format}). తెరవాలంటే అప్‌డేట్ చేయండి.</translation>
    </message>
    <message>
      <source>There is no format {format}.</source>
      <translation>{format} అనే ఫార్మాట్ లేదు.</translation>
    </message>
    <message>
      <source>Move {count} ({move}) cannot be played. {reason}</source>
      <translation>ఎత్తు {count} ({move}) ఆడటం కుదరదు. {reason}</translation>
    </message>
    <message>
      <source>Its "{key}" entry is missing or damaged.</source>
      <translation>ఇందులో "{key}" ఎంట్రీ లేదు, లేదా పాడైంది.</translation>
    </message>
    <message>
      <source>A table has 2 to 6 seats, not {seats}.</source>
      <translation>టేబుల్‌లో 2 నుంచి 6 సీట్లు ఉండాలి, {seats} కాదు.</translation>
    </message>
    <message>
      <source>The deal is over.</source>
      <translation>డీల్ ముగిసింది.</translation>
    </message>
    <message>
      <source>It is not your turn.</source>
      <translation>ఇది మీ వంతు కాదు.</translation>
    </message>
    <message>
      <source>Draw a card first.</source>
      <translation>ముందు ఒక కార్డు డ్రా చేయండి.</translation>
    </message>
    <message>
      <source>{card} is not in the hand.</source>
      <translation>{card} చేతిలో లేదు.</translation>
    </message>
    <message>
      <source>{card} was just taken from the open pile, so it must stay for this turn.</source>
      <translation>{card} ఇప్పుడే ఓపెన్ డెక్ నుంచి తీసుకున్నది, ఈ వంతులో దాన్ని ఉంచుకోవాలి.</translation>
    </message>
    <message>
      <source>The hand cannot be declared without {card}: all 13 cards must be in melds, with two sequences, one of them pure.</source>
      <translation>{card} పడేసి డిక్లేర్ చేయడం కుదరదు: 13 కార్డులూ మెల్డ్‌లలో ఉండాలి, రెండు సీక్వెన్స్‌లు ఉండాలి, అందులో ఒకటి ప్యూర్ కావాలి.</translation>
    </message>
    <message>
      <source>Nobody may drop in this deal.</source>
      <translation>ఈ డీల్‌లో ఎవరూ డ్రాప్ చేయలేరు.</translation>
    </message>
    <message>
      <source>You can drop only before you draw.</source>
      <translation>డ్రా చేయడానికి ముందు మాత్రమే డ్రాప్ చేయగలరు.</translation>
    </message>
    <message>
      <source>You have already drawn. Discard a card.</source>
      <translation>మీరు ఇప్పటికే డ్రా చేశారు. ఒక కార్డు పడేయండి.</translation>
    </message>
    <message>
      <source>Void deal: nobody scores</source>
      <translation>డీల్ రద్దు: ఎవరికీ పాయింట్లు లేవు</translation>
    </message>
    <message>
      <source>You win {points} points</source>
      <translation>మీరు {points} పాయింట్లు గెలిచారు</translation>
    </message>
    <message>
      <source>You dropped, and lose {points} points</source>
      <translation>డ్రాప్ చేసి {points} పాయింట్లు కోల్పోయారు</translation>
    </message>
    <message>
      <source>You lose {points} points</source>
      <translation>మీరు {points} పాయింట్లు కోల్పోయారు</translation>
    </message>
    <message>
      <source>The stock's last card was drawn, and neither player declared.</source>
      <translation>క్లోజ్డ్ డెక్‌లో చివరి కార్డు కూడా అయిపోయింది, ఎవరూ డిక్లేర్ చేయలేదు.</translation>
    </message>
    <message>
      <source>A drop after drawing costs {price}, whatever the cards.</source>
      <translation>డ్రా చేశాక డ్రాప్ చేస్తే, ఏ కార్డులున్నా {price} పడతాయి.</translation>
    </message>
    <message>
      <source>A drop before the first draw costs {price}, whatever the cards.</source>
      <translation>మొదటి డ్రాకి ముందే డ్రాప్ చేస్తే, ఏ కార్డులున్నా {price} పడతాయి.</translation>
    </message>
    <message>
      <source>No pure sequence, so all 13 cards count.</source>
      <translation>ప్యూర్ సీక్వెన్స్ లేదు, కాబట్టి 13 కార్డులూ లెక్కలోకి వస్తాయి.</translation>
    </message>
    <message>
      <source>Scored with one pure sequence and no second: only that sequence is free.</source>
      <translation>ఒక ప్యూర్ సీక్వెన్స్‌తో, రెండో సీక్వెన్స్ లేకుండా లెక్కించాం: ఆ ఒక్కదానికే పాయింట్లు పడవు.</translation>
    </message>
    <message>
      <source>A pure sequence and a second sequence, so every meld is free: only loose cards count.</source>
      <translation>ప్యూర్ సీక్వెన్స్, రెండో సీక్వెన్స్ ఉన్నాయి కాబట్టి ఏ మెల్డ్‌కీ పాయింట్లు పడవు: విడి కార్డులకే పడతాయి.</translation>
    </message>
    <message>
      <source>{total}, capped at {cap}</source>
      <translation>{total}, కానీ గరిష్ఠం {cap}</translation>
    </message>
    <message>
      <source>Your penalty: {total}</source>
      <translation>మీ పెనాల్టీ: {total}</translation>
    </message>
    <message>
      <source>The computer's penalty: {total}</source>
      <translation>కంప్యూటర్ పెనాల్టీ: {total}</translation>
    </message>
    <message>
      <source>Joker</source>
      <translation>జోకర్</translation>
    </message>
    <message>
      <source>Reviewing your deals. Left: {count}</source>
      <translation>మీ డీల్స్ రివ్యూ జరుగుతోంది. మిగిలినవి: {count}</translation>
    </message>
    <message>
      <source>Looking for mistakes in your deals…</source>
      <translation>మీ డీల్స్‌లో తప్పులు వెతుకుతున్నాం…</translation>
    </message>
    <message>
      <source>Deals that could not be reviewed: {count}.</source>
      <translation>రివ్యూ చేయలేకపోయిన డీల్స్: {count}.</translation>
    </message>
    <message>
      <source>{card}, {count} unseen</source>
      <translation>{card}, ఇంకా కనిపించనివి {count}</translation>
    </message>
    <message numerus="yes">
      <source>{count} drops left</source>
      <translation>
        <numerusform>ఇంకా {count} డ్రాప్</numerusform>
        <numerusform>ఇంకా {count} డ్రాప్‌లు</numerusform>
      </translation>
    </message>
    <message>
      <source>No drop left</source>
      <translation>ఇక డ్రాప్ లేదు</translation>
    </message>
    <message>
      <source>Tie-break</source>
      <translation>టై-బ్రేక్</translation>
    </message>
    <message>
      <source>Deal {number} of {deals}</source>
      <translation>డీల్ {number}/{deals}</translation>
    </message>
    <message>
      <source>Deal {count}</source>
      <translation>డీల్ {count}</translation>
    </message>
    <message>
      <source>Out</source>
      <translation>అవుట్</translation>
    </message>
    <message>
      <source>Dropped for {price}</source>
      <translation>{price}కి డ్రాప్</translation>
    </message>
    <message>
      <source>Wrong show</source>
      <translation>రాంగ్ షో</translation>
    </message>
    <message>
      <source>Took {card}</source>
      <translation>తీసింది {card}</translation>
    </message>
    <message>
      <source>Drew</source>
      <translation>డ్రా చేసింది</translation>
    </message>
    <message>
      <source>Took {card}, threw its twin</source>
      <translation>తీసింది {card}, వేసింది అలాంటిదే</translation>
    </message>
    <message>
      <source>Took {taken}, threw {card}</source>
      <translation>తీసింది {taken}, వేసింది {card}</translation>
    </message>
    <message>
      <source>Threw {card}</source>
      <translation>వేసింది {card}</translation>
    </message>
    <message>
      <source>Plays like an expert, with no habits to use.</source>
      <translation>ఎక్స్‌పర్ట్‌లా ఆడుతుంది, మీరు వాడుకోగల అలవాట్లేవీ లేవు.</translation>
    </message>
    <message>
      <source>Has a habit. Watch for it, or see it here after {count} deals.</source>
      <translation>దీనికొక అలవాటుంది. గమనించండి, లేదా {count} డీల్స్ తర్వాత ఇక్కడ చూడండి.</translation>
    </message>
    <message>
      <source>Drops readily, even with hands that others would play.</source>
      <translation>ఇట్టే డ్రాప్ చేస్తుంది, వేరేవాళ్లు ఆడే హ్యాండ్‌లతో కూడా.</translation>
    </message>
    <message>
      <source>Never drops, and so often pays in full.</source>
      <translation>ఎప్పుడూ డ్రాప్ చేయదు, అందుకే తరచూ పూర్తి పాయింట్లు ఇచ్చుకుంటుంది.</translation>
    </message>
    <message>
      <source>Lives off the open pile, and so shows you much of the hand.</source>
      <translation>ఎక్కువగా ఓపెన్ డెక్ నుంచే తీసుకుంటుంది, దాంతో దాని కార్డులు చాలావరకు మీకు తెలిసిపోతాయి.</translation>
    </message>
    <message>
      <source>Clings to high cards early on, so a quick show costs it dearly.</source>
      <translation>మొదట్లో పెద్ద కార్డులను వదలదు, కాబట్టి త్వరగా షో అయితే భారీగా నష్టపోతుంది.</translation>
    </message>
    <message>
      <source>Watches what the next player takes, and holds back cards near it.</source>
      <translation>తర్వాతి ప్లేయర్ ఏం తీసుకుంటున్నారో గమనించి, వాటికి దగ్గరి కార్డులు పడేయదు.</translation>
    </message>
    <message>
      <source>You have not finished a deal together yet.</source>
      <translation>మీరిద్దరూ కలిసి ఇంకా ఒక్క డీల్ కూడా పూర్తి చేయలేదు.</translation>
    </message>
    <message>
      <source>Deals together: {deals}
Won by you: {won} · by {name}: {lost}</source>
      <translation>కలిసి ఆడిన డీల్స్: {deals}
మీరు గెలిచినవి: {won} · {name} గెలిచినవి: {lost}</translation>
    </message>
    <message>
      <source>You made no move in that deal.</source>
      <translation>ఆ డీల్‌లో మీరు ఒక్క ఎత్తూ వేయలేదు.</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>తేదీ</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>గేమ్</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>లెవెల్</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>ఫలితం</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>పాయింట్లు</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>గమనికలు</translation>
    </message>
    <message>
      <source>Classic</source>
      <translation>క్లాసిక్</translation>
    </message>
    <message>
      <source>On the table</source>
      <translation>టేబుల్ మీద</translation>
    </message>
    <message>
      <source>practice</source>
      <translation>ప్రాక్టీస్</translation>
    </message>
    <message>
      <source>coached</source>
      <translation>కోచ్ సాయంతో</translation>
    </message>
    <message>
      <source>rejoined</source>
      <translation>రీజాయిన్</translation>
    </message>
    <message>
      <source>counts as a drop</source>
      <translation>డ్రాప్‌గా లెక్క</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>పెండింగ్</translation>
    </message>
    <message>
      <source>Seats: {seats} · Deals: {deals}</source>
      <translation>సీట్లు: {seats} · డీల్స్: {deals}</translation>
    </message>
    <message>
      <source>Deal {number} · Turns: {turns}</source>
      <translation>డీల్ {number} · వంతులు: {turns}</translation>
    </message>
    <message>
      <source>Reviewing…</source>
      <translation>రివ్యూ జరుగుతోంది…</translation>
    </message>
    <message>
      <source>Turn {turn} · {grade}: your chance in the match fell from {better} to {worse}</source>
      <translation>వంతు {turn} · {grade}: మ్యాచ్ గెలిచే అవకాశం {better} నుంచి {worse}కి తగ్గింది</translation>
    </message>
    <message>
      <source>Turn {turn} · A sound way to play on</source>
      <translation>వంతు {turn} · ఆట కొనసాగిస్తే, ఇది సరైన ఎత్తే</translation>
    </message>
    <message>
      <source>Turn {turn} · You made the best move</source>
      <translation>వంతు {turn} · మీరు బెస్ట్ ఎత్తు వేశారు</translation>
    </message>
    <message>
      <source>Turn {turn} · A good move, too close to the best to call</source>
      <translation>వంతు {turn} · మంచి ఎత్తు, బెస్ట్‌కి దాదాపు సమానం</translation>
    </message>
    <message>
      <source>Turn {turn} · {grade}: {points} points lost</source>
      <translation>వంతు {turn} · {grade}: {points} పాయింట్లు నష్టం</translation>
    </message>
    <message>
      <source>Luck of the deal</source>
      <translation>పంపకంలో అదృష్టం</translation>
    </message>
    <message>
      <source>Your decisions</source>
      <translation>మీ నిర్ణయాలు</translation>
    </message>
    <message>
      <source>Luck of the draws</source>
      <translation>డ్రాల్లో అదృష్టం</translation>
    </message>
    <message>
      <source>Expected points across the deal</source>
      <translation>డీల్ పొడవునా అంచనా పాయింట్లు</translation>
    </message>
    <message>
      <source>The draws, and the others' play</source>
      <translation>డ్రాలు, ఇతరుల ఆట</translation>
    </message>
    <message>
      <source>How the others fared</source>
      <translation>ఇతరుల ఫలితాలు</translation>
    </message>
    <message>
      <source>Before the deal</source>
      <translation>డీల్‌కి ముందు</translation>
    </message>
    <message>
      <source>The cards dealt</source>
      <translation>పంచిన కార్డులు</translation>
    </message>
    <message>
      <source>After the deal</source>
      <translation>డీల్ తర్వాత</translation>
    </message>
    <message>
      <source>Your chance of winning the match, in %</source>
      <translation>మీరు మ్యాచ్ గెలిచే అవకాశం, %లో</translation>
    </message>
    <message>
      <source>Loose: {cards}</source>
      <translation>విడి: {cards}</translation>
    </message>
    <message>
      <source>Points: {points}</source>
      <translation>పాయింట్లు: {points}</translation>
    </message>
    <message>
      <source>Points: {points}. Total: {total}</source>
      <translation>పాయింట్లు: {points}. మొత్తం: {total}</translation>
    </message>
    <message>
      <source>Drew {card}</source>
      <translation>డ్రా చేసింది {card}</translation>
    </message>
    <message>
      <source>Declared</source>
      <translation>డిక్లేర్</translation>
    </message>
    <message>
      <source>Last in the deal</source>
      <translation>చివరికి మిగిలినవారు</translation>
    </message>
    <message>
      <source>Middle drop</source>
      <translation>మిడిల్ డ్రాప్</translation>
    </message>
    <message>
      <source>First drop</source>
      <translation>ఫస్ట్ డ్రాప్</translation>
    </message>
    <message>
      <source>Still playing</source>
      <translation>ఇంకా ఆటలో</translation>
    </message>
    <message>
      <source>A loser pays at least {price}</source>
      <translation>ఓడితే కనీసం {price}</translation>
    </message>
    <message>
      <source>No turn: half of {points}</source>
      <translation>వంతు రాలేదు: {points}లో సగం</translation>
    </message>
    <message>
      <source>No pure sequence</source>
      <translation>ప్యూర్ సీక్వెన్స్ లేదు</translation>
    </message>
    <message>
      <source>No second sequence</source>
      <translation>రెండో సీక్వెన్స్ లేదు</translation>
    </message>
    <message>
      <source>You win the deal</source>
      <translation>మీరు డీల్ గెలిచారు</translation>
    </message>
    <message>
      <source>{name} wins the deal</source>
      <translation>{name} డీల్ గెలిచింది</translation>
    </message>
    <message>
      <source>The stock ran out for the last time, and nobody declared.</source>
      <translation>క్లోజ్డ్ డెక్ చివరిసారి కూడా అయిపోయింది, ఎవరూ డిక్లేర్ చేయలేదు.</translation>
    </message>
    <message>
      <source>You are out, on {total}</source>
      <translation>మీరు {total}తో అవుట్</translation>
    </message>
    <message>
      <source>You win the deal, and the match</source>
      <translation>మీరు డీల్, మ్యాచ్ రెండూ గెలిచారు</translation>
    </message>
    <message>
      <source>You win the deal: {points}</source>
      <translation>మీరు డీల్ గెలిచారు: {points}</translation>
    </message>
    <message>
      <source>{name} is out</source>
      <translation>{name} అవుట్</translation>
    </message>
    <message>
      <source>{count} players are out</source>
      <translation>{count} మంది అవుట్</translation>
    </message>
    <message>
      <source>The leaders are level, so one more deal between them decides.</source>
      <translation>ముందున్నవారి స్కోర్లు సమానం, కాబట్టి వారి మధ్య ఇంకో డీల్‌తో తేలుతుంది.</translation>
    </message>
    <message>
      <source>That was the last deal.</source>
      <translation>అదే చివరి డీల్.</translation>
    </message>
    <message>
      <source>Your show was wrong: {reason}.</source>
      <translation>మీది రాంగ్ షో: {reason}.</translation>
    </message>
    <message>
      <source>Your cards made a declaration, but your groups did not. A real table would have charged you {price}.</source>
      <translation>మీ కార్డులు డిక్లేర్‌కి సరిపోయాయి, కానీ మీరు పెట్టిన గ్రూపులు సరిగా లేవు. నిజమైన టేబుల్‌లో మీకు {price} పడేవి.</translation>
    </message>
    <message>
      <source>You may rejoin once.</source>
      <translation>మీరు ఒకసారి రీజాయిన్ కావచ్చు.</translation>
    </message>
    <message>
      <source>You may rejoin once. Your statistics will still say {place}.</source>
      <translation>మీరు ఒకసారి రీజాయిన్ కావచ్చు. గణాంకాల్లో మాత్రం {place} అనే ఉంటుంది.</translation>
    </message>
    <message>
      <source>You finish {place}.</source>
      <translation>మీకు {place} వచ్చింది.</translation>
    </message>
    <message>
      <source>You get up {place}, on {total}</source>
      <translation>{total}తో లేచారు: {place}</translation>
    </message>
    <message>
      <source>That includes {price} for the deal that you left.</source>
      <translation>మీరు మధ్యలో వదిలేసిన డీల్‌కి పడిన {price} కూడా ఇందులో ఉన్నాయి.</translation>
    </message>
    <message>
      <source>You win the match</source>
      <translation>మీరు మ్యాచ్ గెలిచారు</translation>
    </message>
    <message>
      <source>{name} wins the match</source>
      <translation>{name} మ్యాచ్ గెలిచింది</translation>
    </message>
    <message>
      <source>You rejoined, so your statistics say {place}.</source>
      <translation>మీరు రీజాయిన్ అయ్యారు కాబట్టి గణాంకాల్లో {place} అని ఉంటుంది.</translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation>బిగినర్</translation>
    </message>
    <message>
      <source>Casual</source>
      <translation>క్యాజువల్</translation>
    </message>
    <message>
      <source>Strong</source>
      <translation>స్ట్రాంగ్</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>ఎక్స్‌పర్ట్</translation>
    </message>
    <message>
      <source>Mixed</source>
      <translation>మిక్స్‌డ్</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>గెలుపు</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>ఓటమి</translation>
    </message>
    <message>
      <source>Dropped</source>
      <translation>డ్రాప్</translation>
    </message>
    <message>
      <source>Void</source>
      <translation>రద్దు</translation>
    </message>
    <message>
      <source>Abandoned</source>
      <translation>వదిలేశారు</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>పూర్తి కాలేదు</translation>
    </message>
    <message>
      <source>ace</source>
      <translation>ఆసు</translation>
    </message>
    <message>
      <source>jack</source>
      <translation>జాకీ</translation>
    </message>
    <message>
      <source>queen</source>
      <translation>రాణి</translation>
    </message>
    <message>
      <source>king</source>
      <translation>రాజు</translation>
    </message>
    <message>
      <source>spades</source>
      <translation>ఇస్పేట్</translation>
    </message>
    <message>
      <source>hearts</source>
      <translation>ఆఠీన్</translation>
    </message>
    <message>
      <source>clubs</source>
      <translation>కళావర్</translation>
    </message>
    <message>
      <source>diamonds</source>
      <translation>డైమండ్</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <translation>{suit} {rank}</translation>
    </message>
    <message>
      <source>Sequence</source>
      <translation>సీక్వెన్స్</translation>
    </message>
    <message>
      <source>Set</source>
      <translation>సెట్</translation>
    </message>
    <message>
      <source>{points} points</source>
      <translation>{points} పాయింట్లు</translation>
    </message>
    <message>
      <source>needs a pure sequence</source>
      <translation>ప్యూర్ సీక్వెన్స్ కావాలి</translation>
    </message>
    <message>
      <source>needs a 2nd sequence</source>
      <translation>2వ సీక్వెన్స్ కావాలి</translation>
    </message>
    <message>
      <source>Computer</source>
      <translation>కంప్యూటర్</translation>
    </message>
    <message>
      <source>1st</source>
      <translation>1వ</translation>
    </message>
    <message>
      <source>2nd</source>
      <translation>2వ</translation>
    </message>
    <message>
      <source>3rd</source>
      <translation>3వ</translation>
    </message>
    <message>
      <source>4th</source>
      <translation>4వ</translation>
    </message>
    <message>
      <source>5th</source>
      <translation>5వ</translation>
    </message>
    <message>
      <source>6th</source>
      <translation>6వ</translation>
    </message>
    <message>
      <source>{place} of {seats}</source>
      <translation>{seats}లో {place} స్థానం</translation>
    </message>
    <message>
      <source>Pool {limit}</source>
      <translation>పూల్ {limit}</translation>
    </message>
    <message>
      <source>{count} Deals</source>
      <translation>{count} డీల్స్</translation>
    </message>
    <message>
      <source>Points table</source>
      <translation>పాయింట్స్ రమ్మీ</translation>
    </message>
    <message>
      <source>Points, one deal</source>
      <translation>పాయింట్స్, ఒక డీల్</translation>
    </message>
    <message>
      <source>The open pile was shuffled into a new stock</source>
      <translation>ఓపెన్ డెక్ కలిపి కొత్త క్లోజ్డ్ డెక్ చేశాం</translation>
    </message>
    <message>
      <source>You made a wrong show</source>
      <translation>మీరు రాంగ్ షో చేశారు</translation>
    </message>
    <message>
      <source>{name} drew from the stock</source>
      <translation>{name} క్లోజ్డ్ డెక్ నుంచి డ్రా చేసింది</translation>
    </message>
    <message>
      <source>{name} took {card}</source>
      <translation>{name} {card} తీసుకుంది</translation>
    </message>
    <message>
      <source>{name} discarded {card}</source>
      <translation>{name} {card} పడేసింది</translation>
    </message>
    <message>
      <source>{name} declared with {card}</source>
      <translation>{name} {card}తో డిక్లేర్ చేసింది</translation>
    </message>
    <message>
      <source>{name} dropped</source>
      <translation>{name} డ్రాప్ చేసింది</translation>
    </message>
    <message>
      <source>{name} made a wrong show</source>
      <translation>{name} రాంగ్ షో చేసింది</translation>
    </message>
    <message>
      <source>The deal is over</source>
      <translation>డీల్ ముగిసింది</translation>
    </message>
    <message>
      <source>A wrong show: {reason}</source>
      <translation>రాంగ్ షో: {reason}</translation>
    </message>
    <message>
      <source>You are out of the match. Watch, or press Skip</source>
      <translation>మ్యాచ్‌లో మీరు అవుట్. చూడండి, లేదా “స్కిప్” నొక్కండి</translation>
    </message>
    <message>
      <source>You dropped. Watch, or press Skip</source>
      <translation>డ్రాప్ చేశారు. చూడండి, లేదా “స్కిప్” నొక్కండి</translation>
    </message>
    <message>
      <source>{name} is playing</source>
      <translation>{name} ఆడుతోంది</translation>
    </message>
    <message>
      <source>{name} is playing. Click the table to hurry</source>
      <translation>{name} ఆడుతోంది. త్వరగా ఆడాలంటే టేబుల్ నొక్కండి</translation>
    </message>
    <message>
      <source>The computer's turn</source>
      <translation>కంప్యూటర్ వంతు</translation>
    </message>
    <message>
      <source>The computer's turn. You can sort your cards meanwhile</source>
      <translation>కంప్యూటర్ వంతు. ఈలోగా కార్డులు సర్దుకోవచ్చు</translation>
    </message>
    <message>
      <source>Your turn: draw from the stock. A discarded wild cannot be taken</source>
      <translation>మీ వంతు: క్లోజ్డ్ డెక్ నుంచి డ్రా చేయండి. పడేసిన జోకర్ తీసుకోలేరు</translation>
    </message>
    <message>
      <source>Your turn: draw. One card is left, and after it the deal is void</source>
      <translation>మీ వంతు: డ్రా చేయండి. ఒక్క కార్డే ఉంది, ఆ తర్వాత డీల్ రద్దు</translation>
    </message>
    <message>
      <source>Your turn: draw</source>
      <translation>మీ వంతు: డ్రా చేయండి</translation>
    </message>
    <message>
      <source>Your turn: draw from the stock or the open pile</source>
      <translation>మీ వంతు: క్లోజ్డ్ డెక్ లేదా ఓపెన్ డెక్ నుంచి డ్రా చేయండి</translation>
    </message>
    <message>
      <source>You can win! Drag a card marked “Win” to Finish, or press Declare</source>
      <translation>గెలవొచ్చు! “విన్” కార్డుని “ఫినిష్”కి లాగండి, లేదా “డిక్లేర్” నొక్కండి</translation>
    </message>
    <message>
      <source>Your turn: the stock is empty, so your discard makes the deal void</source>
      <translation>మీ వంతు: క్లోజ్డ్ డెక్ ఖాళీ, మీరు పడేస్తే డీల్ రద్దు</translation>
    </message>
    <message>
      <source>Your turn: discard</source>
      <translation>మీ వంతు: పడేయండి</translation>
    </message>
    <message>
      <source>Your turn: drag a card to the open pile, or select it and press Discard</source>
      <translation>మీ వంతు: కార్డుని ఓపెన్ డెక్‌కి లాగండి, లేదా ఎంచుకుని “డిస్కార్డ్” నొక్కండి</translation>
    </message>
    <message>
      <source>Penalty: {price}, half of {full}</source>
      <translation>పెనాల్టీ: {price} ({full}లో సగం)</translation>
    </message>
    <message>
      <source>Penalty: {price}, if regrouped</source>
      <translation>పెనాల్టీ: {price}, గ్రూపులు మారిస్తే</translation>
    </message>
    <message>
      <source>Penalty: {price}</source>
      <translation>పెనాల్టీ: {price}</translation>
    </message>
    <message>
      <source>Today: {points}</source>
      <translation>ఈరోజు: {points}</translation>
    </message>
    <message>
      <source>Pools won: {won} of {pools}</source>
      <translation>గెలిచిన పూల్స్: {won}/{pools}</translation>
    </message>
    <message>
      <source>Match {number}</source>
      <translation>మ్యాచ్ {number}</translation>
    </message>
    <message>
      <source>Deal {number}</source>
      <translation>డీల్ {number}</translation>
    </message>
    <message>
      <source>Indian Rummy</source>
      <translation>ఇండియన్ రమ్మీ</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>నేర్చుకోండి</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>ప్రాక్టీస్</translation>
    </message>
    <message>
      <source>There is no player called {name}. Choose from {names}.</source>
      <translation>{name} అనే ప్లేయర్ లేరు. వీరిలో ఎంచుకోండి: {names}.</translation>
    </message>
    <message>
      <source>there is no pure sequence</source>
      <translation>ప్యూర్ సీక్వెన్స్ లేదు</translation>
    </message>
    <message>
      <source>there is no second sequence</source>
      <translation>రెండో సీక్వెన్స్ లేదు</translation>
    </message>
    <message>
      <source>{cards} could not be melded</source>
      <translation>{cards} ఏ మెల్డ్‌లోనూ చేరలేదు</translation>
    </message>
    <message>
      <source>Select only one card.</source>
      <translation>ఒక్క కార్డునే ఎంచుకోండి.</translation>
    </message>
    <message>
      <source>{card} or {other}? Move back to {card}, or press Escape to unselect it.</source>
      <translation>{card} లేదా {other}, ఏది? మళ్లీ {card} దగ్గరికి వెళ్లండి, లేదా దాని ఎంపిక తీసేయడానికి Escape నొక్కండి.</translation>
    </message>
    <message>
      <source>Select one card first.</source>
      <translation>ముందు ఒక కార్డు ఎంచుకోండి.</translation>
    </message>
    <message>
      <source>Only one card can go. Drag it by itself.</source>
      <translation>ఒక్క కార్డే పడేయగలరు. దాన్ని మాత్రమే లాగండి.</translation>
    </message>
    <message>
      <source>A new deal means dropping this one. It costs {price} points.</source>
      <translation>కొత్త డీల్ కావాలంటే దీన్ని డ్రాప్ చేయాలి. {price} పాయింట్లు పడతాయి.</translation>
    </message>
    <message>
      <source>Keep playing</source>
      <translation>ఆట కొనసాగించు</translation>
    </message>
    <message>
      <source>Practise from the file</source>
      <translation>ఫైల్ నుంచి ప్రాక్టీస్</translation>
    </message>
    <message>
      <source>Resume my deal</source>
      <translation>నా డీల్ కొనసాగించు</translation>
    </message>
    <message>
      <source>This is your own deal, and it has moved on. Practising marks it as coached.</source>
      <translation>ఇది మీ సొంత డీల్, ఇప్పటికే ముందుకు సాగింది. ప్రాక్టీస్ చేస్తే కోచ్ సాయంతో ఆడినట్టు నమోదవుతుంది.</translation>
    </message>
    <message>
      <source>That result stands. Go back in a practice copy? Your match waits, marked as coached.</source>
      <translation>ఆ ఫలితం మారదు. ప్రాక్టీస్ కాపీలో వెనక్కి వెళ్తారా? మీ మ్యాచ్ పెండింగ్‌లో ఉంటుంది, కోచ్ సాయంతో ఆడినట్టు నమోదవుతుంది.</translation>
    </message>
    <message>
      <source>That deal is over, and its result stands. Go back in a practice copy?</source>
      <translation>ఆ డీల్ ముగిసింది, ఫలితం మారదు. ప్రాక్టీస్ కాపీలో వెనక్కి వెళ్తారా?</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>ప్రాక్టీస్</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>క్యాన్సిల్</translation>
    </message>
    <message>
      <source>Drop out of this deal? It costs {price} points.</source>
      <translation>ఈ డీల్ డ్రాప్ చేస్తారా? {price} పాయింట్లు పడతాయి.</translation>
    </message>
    <message>
      <source>Drop out of this deal? It costs {price}, and takes you to {total}.</source>
      <translation>ఈ డీల్ డ్రాప్ చేస్తారా? {price} పడతాయి, మీ స్కోరు {total} అవుతుంది.</translation>
    </message>
    <message>
      <source>Dropping costs {price} points, and puts you out of the match.</source>
      <translation>డ్రాప్ చేస్తే {price} పాయింట్లు పడతాయి, మ్యాచ్ నుంచి అవుట్ అవుతారు.</translation>
    </message>
    <message>
      <source>Show your hand? A wrong show costs {price} points.</source>
      <translation>షో చేస్తారా? రాంగ్ షో అయితే {price} పాయింట్లు పడతాయి.</translation>
    </message>
    <message>
      <source>Discard anyway</source>
      <translation>అయినా డిస్కార్డ్</translation>
    </message>
    <message>
      <source>You can win now by declaring. Discard without declaring?</source>
      <translation>ఇప్పుడు డిక్లేర్ చేస్తే గెలుస్తారు. డిక్లేర్ చేయకుండానే పడేస్తారా?</translation>
    </message>
    <message>
      <source>{card} is wild, and the computer could take it. Discard it?</source>
      <translation>{card} జోకర్, దాన్ని కంప్యూటర్ తీసుకోవచ్చు. పడేస్తారా?</translation>
    </message>
    <message>
      <source>{card} is wild. Discard it?</source>
      <translation>{card} జోకర్. పడేస్తారా?</translation>
    </message>
    <message>
      <source>Keep it</source>
      <translation>ఉంచుకుంటా</translation>
    </message>
    <message>
      <source>Keep my move</source>
      <translation>ఇలాగే ఆడతా</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>చూపించు</translation>
    </message>
    <message>
      <source>Think again</source>
      <translation>మళ్లీ ఆలోచిస్తా</translation>
    </message>
    <message>
      <source>The deal on the table is damaged, and cannot be resumed.</source>
      <translation>టేబుల్ మీదున్న డీల్ పాడైంది, కొనసాగించడం కుదరదు.</translation>
    </message>
    <message>
      <source>The history cannot be read: {reason}.</source>
      <translation>హిస్టరీ చదవడం కుదరలేదు: {reason}.</translation>
    </message>
    <message>
      <source>Finding a position…</source>
      <translation>ఒక హ్యాండ్ వెతుకుతున్నాం…</translation>
    </message>
    <message>
      <source>Not quite. You will meet this one again</source>
      <translation>సరికాదు. ఇది మళ్ళీ వస్తుంది</translation>
    </message>
    <message>
      <source>Right!</source>
      <translation>కరెక్ట్!</translation>
    </message>
    <message>
      <source>Close enough, but not the best</source>
      <translation>ఫర్వాలేదు, కానీ బెస్ట్ కాదు</translation>
    </message>
    <message>
      <source>{right} of {count} right</source>
      <translation>{count}లో {right} కరెక్ట్</translation>
    </message>
    <message>
      <source>From your own play</source>
      <translation>మీ ఆట నుంచే</translation>
    </message>
    <message>
      <source>A fresh position</source>
      <translation>కొత్త హ్యాండ్</translation>
    </message>
    <message>
      <source>You have met this one before</source>
      <translation>ఇది మీకు ఇదివరకే వచ్చింది</translation>
    </message>
    <message>
      <source>Turn {turn}</source>
      <translation>వంతు {turn}</translation>
    </message>
    <message>
      <source>Well done. The tempting move was “{move}”. {cost}</source>
      <translation>శభాష్. ఇక్కడ ఊరించే ఎత్తు “{move}”. {cost}</translation>
    </message>
    <message>
      <source>You chose “{move}”. {cost}</source>
      <translation>మీరు ఎంచుకున్నది “{move}”. {cost}</translation>
    </message>
    <message>
      <source>None of your own are left for now. These are fresh.</source>
      <translation>ప్రస్తుతానికి మీ ఆటలోనివి అయిపోయాయి. ఇవి కొత్తవి.</translation>
    </message>
    <message>
      <source>Press Next to go on.</source>
      <translation>కొనసాగడానికి “తర్వాత” నొక్కండి.</translation>
    </message>
    <message>
      <source>Which card goes?</source>
      <translation>ఏ కార్డు పడేస్తారు?</translation>
    </message>
    <message>
      <source>Draw, take or drop?</source>
      <translation>డ్రా చేస్తారా, తీసుకుంటారా, డ్రాప్ చేస్తారా?</translation>
    </message>
    <message>
      <source>Draw or take?</source>
      <translation>డ్రా చేస్తారా, తీసుకుంటారా?</translation>
    </message>
    <message>
      <source>Click cards to select them, then press Group</source>
      <translation>కార్డులను క్లిక్ చేసి ఎంచుకుని, “గ్రూప్” నొక్కండి</translation>
    </message>
    <message>
      <source>Not quite. {why}</source>
      <translation>అలా కాదు. {why}</translation>
    </message>
    <message>
      <source>Give one card as the indicator: the one that sets the wilds.</source>
      <translation>ఇండికేటర్‌గా ఒక కార్డు ఇవ్వండి: జోకర్లను నిర్ణయించేది అదే.</translation>
    </message>
    <message>
      <source>Give one open card: the top of the open pile.</source>
      <translation>ఒక ఓపెన్ కార్డు ఇవ్వండి: ఓపెన్ డెక్‌లో పైనున్నది.</translation>
    </message>
    <message>
      <source>Stay out</source>
      <translation>బయటే ఉంటా</translation>
    </message>
    <message>
      <source>Stay out of this Pool? You cannot rejoin later.</source>
      <translation>ఈ పూల్‌కి బయటే ఉంటారా? తర్వాత రీజాయిన్ కాలేరు.</translation>
    </message>
    <message>
      <source>Back to the match</source>
      <translation>తిరిగి మ్యాచ్‌కి</translation>
    </message>
    <message>
      <source>Getting up from the Points table in mid-deal is a drop. It costs {price}.</source>
      <translation>డీల్ మధ్యలో పాయింట్స్ రమ్మీ టేబుల్ నుంచి లేస్తే అది డ్రాప్ అవుతుంది. {price} పడతాయి.</translation>
    </message>
    <message>
      <source>Get up</source>
      <translation>లేచి వెళ్లు</translation>
    </message>
    <message>
      <source>Abandon it</source>
      <translation>వదిలేయి</translation>
    </message>
    <message>
      <source>Abandon your unfinished match? It counts as the place where you first went out, and its open deal costs {price}.</source>
      <translation>పూర్తి కాని మీ మ్యాచ్ వదిలేస్తారా? మొదట అవుట్ అయినప్పటి స్థానమే లెక్కలోకి వస్తుంది, నడుస్తున్న డీల్‌కి {price} పడతాయి.</translation>
    </message>
    <message>
      <source>Abandon your unfinished match? It counts as the place where you first went out.</source>
      <translation>పూర్తి కాని మీ మ్యాచ్ వదిలేస్తారా? మొదట అవుట్ అయినప్పటి స్థానమే లెక్కలోకి వస్తుంది.</translation>
    </message>
    <message>
      <source>Abandon your unfinished match? It counts as last place, and its open deal costs {price}.</source>
      <translation>పూర్తి కాని మీ మ్యాచ్ వదిలేస్తారా? చివరి స్థానంగా లెక్కవుతుంది, నడుస్తున్న డీల్‌కి {price} పడతాయి.</translation>
    </message>
    <message>
      <source>Abandon your unfinished match? It counts as last place.</source>
      <translation>పూర్తి కాని మీ మ్యాచ్ వదిలేస్తారా? చివరి స్థానంగా లెక్కవుతుంది.</translation>
    </message>
    <message>
      <source>Your match waits. The button at the top takes you back.</source>
      <translation>మీ మ్యాచ్ పెండింగ్‌లో ఉంది. పైనున్న బటన్‌తో తిరిగి వెళ్లొచ్చు.</translation>
    </message>
    <message>
      <source>Your own deal was waiting, so it comes first.</source>
      <translation>మీ సొంత డీల్ పెండింగ్‌లో ఉంది, కాబట్టి ముందు అదే.</translation>
    </message>
    <message>
      <source>Your own game has these cards, so it now counts as coached.</source>
      <translation>మీ సొంత గేమ్‌లోనూ ఇవే కార్డులున్నాయి, కాబట్టి అది ఇక కోచ్ సాయంతో ఆడినట్టు లెక్క.</translation>
    </message>
    <message>
      <source>Your move is taken back. This deal now counts as coached.</source>
      <translation>మీ ఎత్తు వెనక్కి తీసుకున్నారు. ఈ డీల్ ఇక కోచ్ సాయంతో ఆడినట్టు లెక్క.</translation>
    </message>
    <message>
      <source>The result stands. From here on, this is practice.</source>
      <translation>ఫలితం మారదు. ఇక్కడి నుంచి ఇది ప్రాక్టీస్.</translation>
    </message>
    <message>
      <source>Your draw is taken back. You have seen a card, so a drop must wait for your next turn.</source>
      <translation>మీ డ్రా వెనక్కి తీసుకున్నారు. ఒక కార్డు చూసేశారు కాబట్టి, డ్రాప్ చేయాలంటే తర్వాతి వంతు వరకు ఆగాలి.</translation>
    </message>
    <message>
      <source>This level is for Classic. A match keeps its own.</source>
      <translation>ఈ లెవెల్ క్లాసిక్ కోసం. మ్యాచ్‌కి దాని లెవెలే ఉంటుంది.</translation>
    </message>
    <message>
      <source>The new level starts with the next deal.</source>
      <translation>కొత్త లెవెల్ తర్వాతి డీల్ నుంచి మొదలవుతుంది.</translation>
    </message>
    <message>
      <source>Your cards now stay where you put them. See the Hand menu.</source>
      <translation>ఇకపై మీ కార్డులు మీరు పెట్టిన చోటే ఉంటాయి. “హ్యాండ్” మెనూ చూడండి.</translation>
    </message>
    <message>
      <source>No backup could be made: {reason}.</source>
      <translation>బ్యాకప్ తీయడం కుదరలేదు: {reason}.</translation>
    </message>
    <message>
      <source>{file} cannot be opened. {reason}</source>
      <translation>{file} తెరవడం కుదరలేదు. {reason}</translation>
    </message>
    <message>
      <source>{file} cannot be saved. {reason}</source>
      <translation>{file} సేవ్ చేయడం కుదరలేదు. {reason}</translation>
    </message>
    <message>
      <source>It is a folder, a pipe or a device, and not a file.</source>
      <translation>ఇది ఫైల్ కాదు; ఫోల్డర్, పైప్ లేదా డివైస్.</translation>
    </message>
    <message>
      <source>There is no such file.</source>
      <translation>అలాంటి ఫైల్ లేదు.</translation>
    </message>
    <message>
      <source>It has {count} moves, and the limit is {most}.</source>
      <translation>ఇందులో {count} ఎత్తులున్నాయి, పరిమితి {most}.</translation>
    </message>
    <message>
      <source>It is over 1 MB, far too large for a saved deal.</source>
      <translation>ఇది 1 MB కంటే ఎక్కువుంది. సేవ్ చేసిన డీల్ అంత పెద్దగా ఉండదు.</translation>
    </message>
    <message>
      <source>It cannot be read: {cause}.</source>
      <translation>దీన్ని చదవడం కుదరలేదు: {cause}.</translation>
    </message>
    <message>
      <source>It is empty.</source>
      <translation>ఇది ఖాళీగా ఉంది.</translation>
    </message>
    <message>
      <source>It is damaged or cut short at line {line}, or is not a saved deal.</source>
      <translation>ఇది లైన్ {line} దగ్గర పాడైంది లేదా ఆగిపోయింది, లేదా ఇది సేవ్ చేసిన డీల్ కాదు.</translation>
    </message>
    <message>
      <source>It is not UTF-8 text.</source>
      <translation>ఇది UTF-8 టెక్స్ట్ కాదు.</translation>
    </message>
    <message>
      <source>the saved deals belong to a newer version of the game</source>
      <translation>సేవ్ చేసిన డీల్స్ గేమ్ కొత్త వెర్షన్‌వి</translation>
    </message>
    <message>
      <source>{file} is damaged</source>
      <translation>{file} పాడైంది</translation>
    </message>
    <message>
      <source>another program has locked {file}</source>
      <translation>వేరే ప్రోగ్రామ్ {file} ఫైల్‌ని లాక్ చేసింది</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>డిస్క్ నిండిపోయింది</translation>
    </message>
    <message>
      <source>{file} is a folder</source>
      <translation>{file} ఒక ఫోల్డర్</translation>
    </message>
    <message>
      <source>{folder} cannot be written to</source>
      <translation>{folder} ఫోల్డర్‌లో రాయడం కుదరదు</translation>
    </message>
    <message>
      <source>{file} cannot be used ({reason})</source>
      <translation>{file} వాడటం కుదరదు ({reason})</translation>
    </message>
    <message>
      <source>Damaged drills left out: {count}.</source>
      <translation>పాడైనందున వదిలేసిన డ్రిల్స్: {count}.</translation>
    </message>
    <message>
      <source>The file of saved deals was damaged. Deals recovered from it: {read}. From backups: {restored}. Any others are lost.

The damaged file is kept here: {path}</source>
      <translation>సేవ్ చేసిన డీల్స్ ఫైల్ పాడైంది. దాని నుంచి తిరిగి దొరికిన డీల్స్: {read}. బ్యాకప్‌ల నుంచి: {restored}. ఇంకేవైనా ఉంటే అవి పోయాయి.

పాడైన ఫైల్ ఇక్కడ ఉంది: {path}</translation>
    </message>
    <message>
      <source>That deal is damaged, and cannot be opened.</source>
      <translation>ఆ డీల్ పాడైంది, తెరవడం కుదరదు.</translation>
    </message>
    <message>
      <source>The history cannot be cleared: {reason}.</source>
      <translation>హిస్టరీ క్లియర్ చేయడం కుదరలేదు: {reason}.</translation>
    </message>
    <message>
      <source>Damaged deals left out of the history: {count}.</source>
      <translation>పాడైనందున హిస్టరీలో చేర్చని డీల్స్: {count}.</translation>
    </message>
    <message>
      <source>it is the game's own store</source>
      <translation>అది గేమ్ తన డేటా దాచుకునే ఫైల్</translation>
    </message>
    <message>
      <source>The history cannot be exported: {reason}.</source>
      <translation>హిస్టరీ ఎక్స్‌పోర్ట్ చేయడం కుదరలేదు: {reason}.</translation>
    </message>
    <message>
      <source>The history cannot be imported: {reason}.</source>
      <translation>హిస్టరీ ఇంపోర్ట్ చేయడం కుదరలేదు: {reason}.</translation>
    </message>
    <message>
      <source>It was saved by a newer version of the game. Update to open it.</source>
      <translation>ఇది గేమ్ కొత్త వెర్షన్‌లో సేవ్ అయింది. తెరవాలంటే అప్‌డేట్ చేయండి.</translation>
    </message>
    <message>
      <source>It is damaged, or is not an exported history.</source>
      <translation>ఇది పాడైంది, లేదా ఎక్స్‌పోర్ట్ చేసిన హిస్టరీ కాదు.</translation>
    </message>
    <message>
      <source>About</source>
      <translation>గేమ్ గురించి</translation>
    </message>
    <message>
      <source>13-card Indian Rummy. The game makes no network connection.</source>
      <translation>13 కార్డుల ఇండియన్ రమ్మీ. ఈ గేమ్ నెట్‌వర్క్‌కి కనెక్ట్ కాదు.</translation>
    </message>
    <message>
      <source>Built with Qt {version} and PySide6, under the LGPL v3.</source>
      <translation>Qt {version}, PySide6లతో తయారైంది, LGPL v3 లైసెన్స్ కింద.</translation>
    </message>
    <message>
      <source>A model made the translations, and no native speaker has read them.</source>
      <translation>అనువాదాలను ఒక AI మోడల్ చేసింది. ఆ భాష మాతృభాషగా ఉన్నవారెవరూ వాటిని చదవలేదు.</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>లైసెన్సులు</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>మూసేయి</translation>
    </message>
    <message>
      <source>Saved as {file}</source>
      <translation>{file} పేరుతో సేవ్ అయింది</translation>
    </message>
    <message>
      <source>Open a deal</source>
      <translation>డీల్ తెరువు</translation>
    </message>
    <message>
      <source>Rummy deals</source>
      <translation>రమ్మీ డీల్స్</translation>
    </message>
    <message>
      <source>Save this deal</source>
      <translation>ఈ డీల్ సేవ్ చేయి</translation>
    </message>
    <message>
      <source>Export the history</source>
      <translation>హిస్టరీ ఎక్స్‌పోర్ట్</translation>
    </message>
    <message>
      <source>Rummy histories</source>
      <translation>రమ్మీ హిస్టరీలు</translation>
    </message>
    <message>
      <source>Import a history</source>
      <translation>హిస్టరీ ఇంపోర్ట్</translation>
    </message>
    <message>
      <source>Deals and matches exported to {file}: {count}.</source>
      <translation>{file} ఫైల్‌కి ఎక్స్‌పోర్ట్ అయిన డీల్స్, మ్యాచ్‌లు: {count}.</translation>
    </message>
    <message>
      <source>Play a deal by number</source>
      <translation>నంబర్‌తో డీల్ ఆడు</translation>
    </message>
    <message>
      <source>The deal's number. It is practice, and does not count.</source>
      <translation>డీల్ నంబర్. ఇది ప్రాక్టీస్, లెక్కలోకి రాదు.</translation>
    </message>
    <message>
      <source>Copied the number {number}</source>
      <translation>నంబర్ {number} కాపీ అయింది</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>అన్ని ఫైళ్లు</translation>
    </message>
    <message>
      <source>Still to be finished: {count}. The history can resume them.</source>
      <translation>ఇంకా పూర్తి చేయాల్సినవి: {count}. వాటిని హిస్టరీ నుంచి కొనసాగించొచ్చు.</translation>
    </message>
    <message>
      <source>Played further in the file, and updated: {count}.</source>
      <translation>ఫైల్‌లో ఇంకా ముందుకు ఆడి ఉన్నందున అప్‌డేట్ అయినవి: {count}.</translation>
    </message>
    <message>
      <source>{names}: played on both computers. The file's copy counts.</source>
      <translation>{names}: రెండు కంప్యూటర్లలోనూ ఆడారు. ఫైల్‌లోని కాపీ లెక్కలోకి వస్తుంది.</translation>
    </message>
    <message>
      <source>{names}: played on both computers. The copy here counts.</source>
      <translation>{names}: రెండు కంప్యూటర్లలోనూ ఆడారు. ఇక్కడి కాపీ లెక్కలోకి వస్తుంది.</translation>
    </message>
    <message>
      <source>A result stands, and otherwise the later play counts. The other copy is kept in the history as practice.</source>
      <translation>ఫలితం వచ్చి ఉంటే అదే నిలుస్తుంది, లేకపోతే తర్వాత ఆడినది లెక్కలోకి వస్తుంది. రెండో కాపీ హిస్టరీలో ప్రాక్టీస్‌గా ఉంటుంది.</translation>
    </message>
    <message>
      <source>Your table now shows what the file had.</source>
      <translation>ఫైల్‌లో ఉన్నదే ఇప్పుడు మీ టేబుల్ మీద కనిపిస్తోంది.</translation>
    </message>
    <message>
      <source>Deals and matches added to the history: {count}.</source>
      <translation>హిస్టరీలో చేరిన డీల్స్, మ్యాచ్‌లు: {count}.</translation>
    </message>
    <message>
      <source>Something went wrong inside the game. You can carry on playing.

The details are in this file: {path}</source>
      <translation>గేమ్‌లో ఏదో సమస్య వచ్చింది. మీరు ఆట కొనసాగించొచ్చు.

వివరాలు ఈ ఫైల్‌లో ఉన్నాయి: {path}</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>ఎలా ఆడాలి</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>విషయ సూచిక</translation>
    </message>
    <message>
      <source>History and statistics</source>
      <translation>హిస్టరీ, గణాంకాలు</translation>
    </message>
    <message>
      <source>History</source>
      <translation>హిస్టరీ</translation>
    </message>
    <message>
      <source>Classic statistics</source>
      <translation>క్లాసిక్ గణాంకాలు</translation>
    </message>
    <message>
      <source>Match statistics</source>
      <translation>మ్యాచ్ గణాంకాలు</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>కొనసాగించు</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>స్కోర్లు</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>రీప్లే</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>రివ్యూ</translation>
    </message>
    <message>
      <source>Play it again</source>
      <translation>మళ్లీ ఆడు</translation>
    </message>
    <message>
      <source>Clear the history…</source>
      <translation>హిస్టరీ క్లియర్ చేయి…</translation>
    </message>
    <message>
      <source>Reading the history…</source>
      <translation>హిస్టరీ చదువుతున్నాం…</translation>
    </message>
    <message>
      <source>Delete every past deal and all statistics? This cannot be undone.</source>
      <translation>పాత డీల్స్, గణాంకాలు అన్నీ డిలీట్ చేయాలా? అవి మళ్లీ తిరిగి రావు.</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>డిలీట్</translation>
    </message>
    <message>
      <source>New match</source>
      <translation>కొత్త మ్యాచ్</translation>
    </message>
    <message>
      <source>Optional</source>
      <translation>తప్పనిసరి కాదు</translation>
    </message>
    <message>
      <source>Judge my own hand</source>
      <translation>నా హ్యాండ్ నేనే చెక్ చేస్తా</translation>
    </message>
    <message>
      <source>As at a real table: no labels, Arrange, penalty, list of discards or Hint button. You may show any hand, and a wrong show costs {price}.</source>
      <translation>నిజమైన టేబుల్‌లో లాగే: లేబుల్స్, “సర్దు”, పెనాల్టీ, పడేసిన కార్డుల జాబితా, “హింట్” బటన్ ఉండవు. ఏ హ్యాండ్‌తోనైనా షో చేయొచ్చు, రాంగ్ షోకి {price} పడతాయి.</translation>
    </message>
    <message>
      <source>Seats</source>
      <translation>సీట్లు</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>మీ పేరు</translation>
    </message>
    <message>
      <source>Matches use Club rules: anyone may drop, a discarded wild cannot be taken, and an empty stock is refilled.</source>
      <translation>మ్యాచ్‌లలో క్లబ్ రూల్స్: ఎవరైనా డ్రాప్ చేయొచ్చు, పడేసిన జోకర్‌ని తీసుకోలేరు, క్లోజ్డ్ డెక్ అయిపోతే మళ్లీ నిండుతుంది.</translation>
    </message>
    <message>
      <source>A match's number. It is practice.</source>
      <translation>మ్యాచ్ నంబర్. ఇది ప్రాక్టీస్.</translation>
    </message>
    <message>
      <source>By number…</source>
      <translation>నంబర్‌తో…</translation>
    </message>
    <message>
      <source>Sit down</source>
      <translation>కూర్చో</translation>
    </message>
    <message>
      <source>The losers pay each deal's winner. Stay as long as you like.</source>
      <translation>ప్రతి డీల్‌లో ఓడినవారు గెలిచినవారికి పాయింట్లు ఇస్తారు. నచ్చినంతసేపు ఆడొచ్చు.</translation>
    </message>
    <message>
      <source>Reach {limit} points and you are out. The last one in wins.</source>
      <translation>{limit} పాయింట్లకు చేరితే అవుట్. చివరికి మిగిలినవారే విజేత.</translation>
    </message>
    <message>
      <source>Losers pay the winner in chips. Most chips after {count} deals wins.</source>
      <translation>ఓడినవారు గెలిచినవారికి చిప్స్ ఇస్తారు. {count} డీల్స్ తర్వాత ఎక్కువ చిప్స్ ఉన్నవారే విజేత.</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>ఎత్తులు</translation>
    </message>
    <message>
      <source>The stock, fixed before the first move. Drawn cards are dimmed</source>
      <translation>మొదటి ఎత్తుకి ముందే ఖరారైన క్లోజ్డ్ డెక్. డ్రా చేసిన కార్డులు మసకగా ఉంటాయి</translation>
    </message>
    <message>
      <source>Open pile, top card last</source>
      <translation>ఓపెన్ డెక్ (చివరిది పై కార్డు)</translation>
    </message>
    <message>
      <source>The computer's hand</source>
      <translation>కంప్యూటర్ హ్యాండ్</translation>
    </message>
    <message>
      <source>The expert's hand</source>
      <translation>ఎక్స్‌పర్ట్ హ్యాండ్</translation>
    </message>
    <message>
      <source>Your hand</source>
      <translation>మీ హ్యాండ్</translation>
    </message>
    <message>
      <source>Indicator: {card}. Wild rank: {rank}</source>
      <translation>ఇండికేటర్: {card}. జోకర్ ర్యాంక్: {rank}</translation>
    </message>
    <message>
      <source>‹ Previous</source>
      <translation>‹ వెనక్కి</translation>
    </message>
    <message>
      <source>Next ›</source>
      <translation>తర్వాత ›</translation>
    </message>
    <message>
      <source>As dealt</source>
      <translation>పంచినప్పుడు</translation>
    </message>
    <message>
      <source>‹ Scores</source>
      <translation>‹ స్కోర్లు</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>మొత్తం</translation>
    </message>
    <message>
      <source>Today's deal {place}</source>
      <translation>ఈరోజు డీల్ {place}</translation>
    </message>
    <message>
      <source>Back to my own deal</source>
      <translation>తిరిగి నా డీల్‌కి</translation>
    </message>
    <message>
      <source>Today's deals</source>
      <translation>ఈరోజు డీల్స్</translation>
    </message>
    <message>
      <source>The same five for everyone. Your record is not affected.</source>
      <translation>అందరికీ ఇవే ఐదు. మీ రికార్డు మారదు.</translation>
    </message>
    <message>
      <source>Click your result to see where the expert differs, or its result to watch it play.</source>
      <translation>ఎక్స్‌పర్ట్ ఎక్కడ వేరేలా ఆడిందో చూడటానికి మీ ఫలితాన్ని, దాని ఆట చూడటానికి దాని ఫలితాన్ని క్లిక్ చేయండి.</translation>
    </message>
    <message>
      <source>* With help</source>
      <translation>* సాయంతో</translation>
    </message>
    <message>
      <source>Seen so far</source>
      <translation>ఇప్పటికి చూసినవి</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>కోచ్</translation>
    </message>
    <message>
      <source>Drills</source>
      <translation>డ్రిల్స్</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>తర్వాత</translation>
    </message>
    <message>
      <source>Type them like 4H 5H 6H QS JK, or click them below</source>
      <translation>4H 5H 6H QS JK లాగా టైప్ చేయండి, లేదా కింద క్లిక్ చేయండి</translation>
    </message>
    <message>
      <source>Your cards</source>
      <translation>మీ కార్డులు</translation>
    </message>
    <message>
      <source>Wild indicator</source>
      <translation>జోకర్ ఇండికేటర్</translation>
    </message>
    <message>
      <source>Open card</source>
      <translation>ఓపెన్ కార్డు</translation>
    </message>
    <message>
      <source>It is my first turn</source>
      <translation>ఇది నా మొదటి వంతు</translation>
    </message>
    <message>
      <source>I have drawn</source>
      <translation>డ్రా చేశాను</translation>
    </message>
    <message>
      <source>Ask the coach</source>
      <translation>కోచ్‌ని అడుగు</translation>
    </message>
    <message>
      <source>‹ Learn</source>
      <translation>‹ నేర్చుకోండి</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>క్లియర్</translation>
    </message>
    <message>
      <source>Remove the last</source>
      <translation>చివరిది తీసేయి</translation>
    </message>
    <message>
      <source>Set up a hand</source>
      <translation>హ్యాండ్ పెట్టి చూడు</translation>
    </message>
    <message>
      <source>Your cards: {count} of {wanted}</source>
      <translation>మీ కార్డులు: {count}/{wanted}</translation>
    </message>
    <message>
      <source>Now the indicator: the card turned up to set the wilds.</source>
      <translation>ఇప్పుడు ఇండికేటర్: జోకర్లను నిర్ణయించడానికి తిప్పిన కార్డు.</translation>
    </message>
    <message>
      <source>Last, the top card of the open pile. Then ask the coach.</source>
      <translation>చివరగా, ఓపెన్ డెక్‌లో పై కార్డు. ఆపై కోచ్‌ని అడగండి.</translation>
    </message>
    <message>
      <source>The coach is thinking…</source>
      <translation>కోచ్ ఆలోచిస్తోంది…</translation>
    </message>
    <message>
      <source>Change the cards</source>
      <translation>కార్డులు మార్చు</translation>
    </message>
    <message>
      <source>Back to the game</source>
      <translation>తిరిగి ఆటకి</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>పాఠాలు</translation>
    </message>
    <message>
      <source>Your mistakes: {count}</source>
      <translation>మీ తప్పులు: {count}</translation>
    </message>
    <message>
      <source>A mix of all</source>
      <translation>అన్నీ కలిపి</translation>
    </message>
    <message>
      <source>Lesson {lesson} of {lessons} · step {step} of {steps}</source>
      <translation>పాఠం {lesson}/{lessons} · దశ {step}/{steps}</translation>
    </message>
    <message>
      <source>Next lesson</source>
      <translation>తర్వాతి పాఠం</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>పూర్తయింది</translation>
    </message>
    <message>
      <source>Your play</source>
      <translation>మీ ఆట</translation>
    </message>
    <message>
      <source>A rating needs {least} deals, and you have {count}. Moves after a hint do not count.</source>
      <translation>రేటింగ్‌కి {least} డీల్స్ కావాలి, మీకు ఉన్నవి {count}. హింట్ తర్వాత వేసిన ఎత్తులు లెక్కలోకి రావు.</translation>
    </message>
    <message>
      <source>Out of 100; likely {low} to {high}. Over {deals} deals, a decision cost you {loss} points.</source>
      <translation>100కి; బహుశా {low} నుంచి {high} మధ్య. {deals} డీల్స్‌లో ఒక్కో నిర్ణయానికి సగటు నష్టం {loss} పాయింట్లు.</translation>
    </message>
    <message>
      <source>Costs you most: {theme}, {points} points a deal</source>
      <translation>ఎక్కువ నష్టం ఇందులో: {theme}, డీల్‌కి {points} పాయింట్లు</translation>
    </message>
    <message>
      <source>With the tutor on, a deal counts as coached, and is not rated.</source>
      <translation>ట్యూటర్ ఆన్‌లో ఉంటే డీల్ కోచ్ సాయంతో ఆడినట్టు లెక్క, దానికి రేటింగ్ ఉండదు.</translation>
    </message>
    <message>
      <source>Play Classic</source>
      <translation>క్లాసిక్ ఆడు</translation>
    </message>
    <message>
      <source>New deal</source>
      <translation>కొత్త డీల్</translation>
    </message>
    <message>
      <source>Deals are not being saved: {reason}.</source>
      <translation>డీల్స్ సేవ్ కావడం లేదు: {reason}.</translation>
    </message>
    <message>
      <source>Your latest moves are not saved: {reason}.</source>
      <translation>మీ తాజా ఎత్తులు సేవ్ కాలేదు: {reason}.</translation>
    </message>
    <message>
      <source>Quit anyway</source>
      <translation>అయినా మూసేయి</translation>
    </message>
    <message>
      <source>Save as…</source>
      <translation>పేరుతో సేవ్ చేయి…</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>గేమ్ (&amp;G)</translation>
    </message>
    <message>
      <source>Deal again</source>
      <translation>మళ్లీ పంచు</translation>
    </message>
    <message>
      <source>New match…</source>
      <translation>కొత్త మ్యాచ్…</translation>
    </message>
    <message>
      <source>Next deal</source>
      <translation>తర్వాతి డీల్</translation>
    </message>
    <message>
      <source>Rejoin</source>
      <translation>రీజాయిన్</translation>
    </message>
    <message>
      <source>Final standings</source>
      <translation>తుది స్థానాలు</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>రీమ్యాచ్</translation>
    </message>
    <message>
      <source>Last deal</source>
      <translation>గత డీల్</translation>
    </message>
    <message>
      <source>Get up from the table</source>
      <translation>టేబుల్ నుంచి లేచి వెళ్లు</translation>
    </message>
    <message>
      <source>Abandon the match…</source>
      <translation>మ్యాచ్ వదిలేయి…</translation>
    </message>
    <message>
      <source>Play a deal by number…</source>
      <translation>నంబర్‌తో డీల్ ఆడు…</translation>
    </message>
    <message>
      <source>Copy the deal's number</source>
      <translation>డీల్ నంబర్ కాపీ చేయి</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>తెరువు…</translation>
    </message>
    <message>
      <source>Replay this deal</source>
      <translation>ఈ డీల్ రీప్లే</translation>
    </message>
    <message>
      <source>Review this deal</source>
      <translation>ఈ డీల్ రివ్యూ</translation>
    </message>
    <message>
      <source>Export the history…</source>
      <translation>హిస్టరీ ఎక్స్‌పోర్ట్…</translation>
    </message>
    <message>
      <source>Import a history…</source>
      <translation>హిస్టరీ ఇంపోర్ట్…</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>గేమ్ మూసేయి</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>ఆడు (&amp;P)</translation>
    </message>
    <message>
      <source>Take the open card</source>
      <translation>ఓపెన్ కార్డు తీసుకో</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>డిస్కార్డ్</translation>
    </message>
    <message>
      <source>Declare</source>
      <translation>డిక్లేర్</translation>
    </message>
    <message>
      <source>Drop</source>
      <translation>డ్రాప్</translation>
    </message>
    <message>
      <source>Skip to the result</source>
      <translation>ఫలితానికి స్కిప్</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>స్కిప్</translation>
    </message>
    <message>
      <source>Take back my last move</source>
      <translation>నా ఎత్తు వెనక్కి తీసుకో</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>హింట్</translation>
    </message>
    <message>
      <source>H&amp;and</source>
      <translation>హ్యాండ్ (&amp;A)</translation>
    </message>
    <message>
      <source>Undo arranging</source>
      <translation>సర్దినది అన్‌డూ</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>రీడూ</translation>
    </message>
    <message>
      <source>Arrange</source>
      <translation>సర్దు</translation>
    </message>
    <message>
      <source>Show the cheapest grouping</source>
      <translation>అతి తక్కువ పాయింట్ల గ్రూపులు చూపించు</translation>
    </message>
    <message>
      <source>Sort by suit</source>
      <translation>సూట్ వారీగా పేర్చు</translation>
    </message>
    <message>
      <source>By suit</source>
      <translation>సూట్ వారీ</translation>
    </message>
    <message>
      <source>Sort by rank</source>
      <translation>ర్యాంక్ వారీగా పేర్చు</translation>
    </message>
    <message>
      <source>By rank</source>
      <translation>ర్యాంక్ వారీ</translation>
    </message>
    <message>
      <source>Select the card in focus</source>
      <translation>ఫోకస్‌లో ఉన్న కార్డు ఎంచుకో</translation>
    </message>
    <message>
      <source>Group the selected cards</source>
      <translation>ఎంచుకున్న కార్డులు గ్రూప్ చేయి</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>గ్రూప్</translation>
    </message>
    <message>
      <source>Move the card left</source>
      <translation>కార్డుని ఎడమకి జరుపు</translation>
    </message>
    <message>
      <source>Move the card right</source>
      <translation>కార్డుని కుడికి జరుపు</translation>
    </message>
    <message>
      <source>&amp;Settings</source>
      <translation>సెట్టింగ్స్ (&amp;S)</translation>
    </message>
    <message>
      <source>Hide the panel</source>
      <translation>ప్యానెల్ దాచు</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>సహాయం (&amp;H)</translation>
    </message>
    <message>
      <source>Show the introduction</source>
      <translation>పరిచయం చూపించు</translation>
    </message>
    <message>
      <source>Tutor: stop me before a costly move</source>
      <translation>ట్యూటర్: నష్టమయ్యే ఎత్తుకి ముందు నన్ను ఆపు</translation>
    </message>
    <message>
      <source>Arrange after every draw</source>
      <translation>ప్రతి డ్రా తర్వాత సర్దు</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>నెమ్మదిగా</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>మామూలుగా</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>వేగంగా</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>ఆఫ్</translation>
    </message>
    <message>
      <source>Animation</source>
      <translation>యానిమేషన్</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>సౌండ్</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>మ్యూట్</translation>
    </message>
    <message>
      <source>Quiet</source>
      <translation>తక్కువ</translation>
    </message>
    <message>
      <source>Loud</source>
      <translation>ఎక్కువ</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>భాష</translation>
    </message>
    <message>
      <source>Same as the system</source>
      <translation>సిస్టమ్ భాష</translation>
    </message>
    <message>
      <source>Four-colour deck</source>
      <translation>నాలుగు రంగుల డెక్</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>హై కాంట్రాస్ట్</translation>
    </message>
    <message>
      <source>Ask before discarding a wild</source>
      <translation>జోకర్ పడేసే ముందు అడుగు</translation>
    </message>
    <message>
      <source>Drop ({price})</source>
      <translation>డ్రాప్ ({price})</translation>
    </message>
    <message>
      <source>Show the panel</source>
      <translation>ప్యానెల్ చూపించు</translation>
    </message>
    <message>
      <source>Hide panel</source>
      <translation>ప్యానెల్ దాచు</translation>
    </message>
    <message>
      <source>Show panel</source>
      <translation>ప్యానెల్ చూపించు</translation>
    </message>
    <message>
      <source>Practice: not counted</source>
      <translation>ప్రాక్టీస్: లెక్కలోకి రాదు</translation>
    </message>
    <message>
      <source>Try again from here</source>
      <translation>ఇక్కడి నుంచి మళ్లీ ఆడు</translation>
    </message>
    <message>
      <source>Next difference</source>
      <translation>తర్వాతి తేడా</translation>
    </message>
    <message>
      <source>Next slip</source>
      <translation>తర్వాతి తప్పు</translation>
    </message>
    <message>
      <source>The expert, with your cards: {points}</source>
      <translation>మీ కార్డులతోనే ఎక్స్‌పర్ట్: {points}</translation>
    </message>
    <message>
      <source>dealt</source>
      <translation>పంపకం</translation>
    </message>
    <message>
      <source>result</source>
      <translation>ఫలితం</translation>
    </message>
    <message>
      <source>The expert agrees with every move that you made.</source>
      <translation>మీరు వేసిన ప్రతి ఎత్తుతోనూ ఎక్స్‌పర్ట్ ఏకీభవిస్తోంది.</translation>
    </message>
    <message>
      <source>Wins this deal {share}%</source>
      <translation>ఈ డీల్‌లో గెలుపు {share}%</translation>
    </message>
    <message>
      <source>Wins this deal {share}% · a loss costs {lost}</source>
      <translation>ఈ డీల్‌లో గెలుపు {share}% · ఓడితే నష్టం {lost}</translation>
    </message>
    <message>
      <source>Wins {share}% · a win brings {won} · a loss costs {lost}</source>
      <translation>గెలుపు {share}% · గెలిస్తే లాభం {won} · ఓడితే నష్టం {lost}</translation>
    </message>
    <message>
      <source>A gap this small is within the coach's error.</source>
      <translation>ఇంత చిన్న తేడా కోచ్ అంచనా పొరపాటు పరిధిలోనే ఉంది.</translation>
    </message>
    <message>
      <source>“{move}” scores a little higher. When it is this close, the coach advises the move with the plainer reason.</source>
      <translation>“{move}” స్కోర్ కొంచెం ఎక్కువ. తేడా ఇంత తక్కువగా ఉన్నప్పుడు, కారణం స్పష్టంగా ఉన్న ఎత్తునే కోచ్ సూచిస్తుంది.</translation>
    </message>
    <message>
      <source>More</source>
      <translation>వివరాలు</translation>
    </message>
    <message>
      <source>Play it out</source>
      <translation>ఎక్స్‌పర్ట్ ఆటతో పరీక్షించు</translation>
    </message>
    <message>
      <source>Your chance of winning the match after each move</source>
      <translation>ఒక్కో ఎత్తు తర్వాత మీరు మ్యాచ్ గెలిచే అవకాశం</translation>
    </message>
    <message>
      <source>Expected points if you play on well. Opponent: {level}</source>
      <translation>ఇకపై బాగా ఆడితే అంచనా పాయింట్లు. ప్రత్యర్థి: {level}</translation>
    </message>
    <message>
      <source>Less</source>
      <translation>దాచు</translation>
    </message>
    <message>
      <source>In {count} deals between experts, “{move}” scored {lead} ± {interval} points against “{rival}”.</source>
      <translation>ఎక్స్‌పర్ట్‌ల మధ్య {count} డీల్స్‌లో, “{rival}”తో పోలిస్తే “{move}” వల్ల లాభం {lead} ± {interval} పాయింట్లు.</translation>
    </message>
    <message>
      <source>open</source>
      <translation>ఓపెన్</translation>
    </message>
    <message>
      <source>Cards that would win</source>
      <translation>గెలిపించే కార్డులు</translation>
    </message>
    <message>
      <source>Press Hint for the best move, and why.</source>
      <translation>బెస్ట్ ఎత్తు ఏదో, ఎందుకో తెలియాలంటే “హింట్” నొక్కండి.</translation>
    </message>
    <message>
      <source>Review grades your decisions.</source>
      <translation>“రివ్యూ” మీ నిర్ణయాలకు గ్రేడ్ ఇస్తుంది.</translation>
    </message>
    <message>
      <source>When the deal is over, Review grades your decisions.</source>
      <translation>డీల్ ముగిశాక “రివ్యూ” మీ నిర్ణయాలకు గ్రేడ్ ఇస్తుంది.</translation>
    </message>
    <message>
      <source>You judge your own hand, so there are no labels, penalty or list of discards. If you are stuck, the Play menu has a hint.</source>
      <translation>మీ హ్యాండ్ మీరే చెక్ చేస్తున్నారు, కాబట్టి లేబుల్స్, పెనాల్టీ, పడేసిన కార్డుల జాబితా ఉండవు. ఏం చేయాలో తోచకపోతే “ఆడు” మెనూలో హింట్ ఉంది.</translation>
    </message>
    <message>
      <source>The open card wins.</source>
      <translation>ఓపెన్ కార్డుతో మీరు గెలుస్తారు.</translation>
    </message>
    <message>
      <source>It depends on your discard. Select a card to see.</source>
      <translation>ఇది మీరు పడేసే కార్డును బట్టి ఉంటుంది. చూడటానికి ఒక కార్డు ఎంచుకోండి.</translation>
    </message>
    <message>
      <source>Also</source>
      <translation>ఇవి కూడా</translation>
    </message>
    <message>
      <source>This hand is ready to declare.</source>
      <translation>ఈ హ్యాండ్ డిక్లేర్‌కి సిద్ధం.</translation>
    </message>
    <message>
      <source>Cards that would win if you throw {card}</source>
      <translation>{card} పడేస్తే, గెలిపించే కార్డులు</translation>
    </message>
    <message>
      <source>None of them is left to draw.</source>
      <translation>వాటిలో డ్రా చేయడానికి ఒక్కటీ మిగల్లేదు.</translation>
    </message>
    <message>
      <source>Any wild wins too.</source>
      <translation>ఏ జోకర్ వచ్చినా గెలుస్తారు.</translation>
    </message>
    <message>
      <source>You are {count} cards from a win.</source>
      <translation>మీరు గెలుపుకి {count} కార్డుల దూరంలో ఉన్నారు.</translation>
    </message>
    <message>
      <source>If you throw {card}, you are {count} cards from a win.</source>
      <translation>{card} పడేస్తే, మీరు గెలుపుకి {count} కార్డుల దూరంలో ఉంటారు.</translation>
    </message>
    <message>
      <source>For a pure sequence</source>
      <translation>ప్యూర్ సీక్వెన్స్ కోసం</translation>
    </message>
    <message>
      <source>Waiting for</source>
      <translation>కావాల్సినవి</translation>
    </message>
    <message>
      <source>Many other cards would help too.</source>
      <translation>ఇంకా చాలా కార్డులు పనికొస్తాయి.</translation>
    </message>
    <message>
      <source>Many cards would help.</source>
      <translation>చాలా కార్డులు పనికొస్తాయి.</translation>
    </message>
    <message>
      <source>Deals</source>
      <translation>డీల్స్</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>గెలుపులు</translation>
    </message>
    <message>
      <source>Share won</source>
      <translation>గెలుపు శాతం</translation>
    </message>
    <message>
      <source>Losses</source>
      <translation>ఓటములు</translation>
    </message>
    <message>
      <source>Drops</source>
      <translation>డ్రాప్‌లు</translation>
    </message>
    <message>
      <source>Voids</source>
      <translation>రద్దులు</translation>
    </message>
    <message>
      <source>Points per deal</source>
      <translation>డీల్‌కి పాయింట్లు</translation>
    </message>
    <message>
      <source>Win streak</source>
      <translation>వరుస గెలుపులు</translation>
    </message>
    <message>
      <source>Best streak</source>
      <translation>బెస్ట్ వరుస</translation>
    </message>
    <message>
      <source>Coached</source>
      <translation>కోచ్ సాయంతో</translation>
    </message>
    <message>
      <source>All levels</source>
      <translation>అన్ని లెవెల్స్</translation>
    </message>
    <message>
      <source>Net points over time</source>
      <translation>ఇప్పటివరకు నికర పాయింట్ల తీరు</translation>
    </message>
    <message>
      <source>Finish a deal to start this chart.</source>
      <translation>ఒక డీల్ పూర్తి చేస్తే ఈ చార్ట్ మొదలవుతుంది.</translation>
    </message>
    <message>
      <source>Points lost per decision, over 10 deals</source>
      <translation>ఒక్కో నిర్ణయానికి పోయిన పాయింట్లు, 10 డీల్స్ సగటు</translation>
    </message>
    <message>
      <source>Finish a deal without help to start this chart.</source>
      <translation>సహాయం లేకుండా ఒక డీల్ పూర్తి చేస్తే ఈ చార్ట్ మొదలవుతుంది.</translation>
    </message>
    <message>
      <source>Practice deals do not count. Coached deals had help, such as a hint or a take-back.</source>
      <translation>ప్రాక్టీస్ డీల్స్ లెక్కలోకి రావు. “కోచ్ సాయంతో” అంటే హింట్, ఎత్తు వెనక్కి తీసుకోవడం లాంటి సాయం వాడిన డీల్స్.</translation>
    </message>
    <message>
      <source>Who got the wilds</source>
      <translation>జోకర్లు ఎవరికి వచ్చాయి</translation>
    </message>
    <message>
      <source>Dealt</source>
      <translation>పంపకంలో</translation>
    </message>
    <message>
      <source>Drawn from the stock</source>
      <translation>క్లోజ్డ్ డెక్ నుంచి</translation>
    </message>
    <message>
      <source>Latest deals counted: {count}. With a fair shuffle, a figure falls outside its range about one time in 20.</source>
      <translation>లెక్కించిన తాజా డీల్స్: {count}. కార్డులు సరిగ్గానే కలిపినా, సుమారు 20 సార్లలో ఒకసారి సంఖ్య దాని పరిధి బయట ఉంటుంది.</translation>
    </message>
    <message>
      <source>{count} (chance gives {low} to {high})</source>
      <translation>{count} (సాధారణంగా {low} నుంచి {high})</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>ఫార్మాట్</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>మ్యాచ్‌లు</translation>
    </message>
    <message>
      <source>Mean place</source>
      <translation>సగటు స్థానం</translation>
    </message>
    <message>
      <source>rejoined on {total}</source>
      <translation>{total}తో రీజాయిన్</translation>
    </message>
    <message>
      <source>{points} · drop</source>
      <translation>{points} · డ్రాప్</translation>
    </message>
    <message>
      <source>{points} · wrong show</source>
      <translation>{points} · రాంగ్ షో</translation>
    </message>
    <message>
      <source>The computer's known cards</source>
      <translation>కంప్యూటర్ కార్డుల్లో తెలిసినవి</translation>
    </message>
    <message>
      <source>None yet. Cards taken from the open pile show here.</source>
      <translation>ఇంకా ఏవీ లేవు. ఓపెన్ డెక్ నుంచి తీసుకున్న కార్డులు ఇక్కడ కనిపిస్తాయి.</translation>
    </message>
    <message>
      <source>Known cards</source>
      <translation>తెలిసిన కార్డులు</translation>
    </message>
    <message>
      <source>Wild: {rank}</source>
      <translation>జోకర్: {rank}</translation>
    </message>
    <message>
      <source>Loose cards</source>
      <translation>విడి కార్డులు</translation>
    </message>
    <message>
      <source>Pure</source>
      <translation>ప్యూర్</translation>
    </message>
    <message>
      <source>Impure</source>
      <translation>ఇంప్యూర్</translation>
    </message>
    <message>
      <source>To declare</source>
      <translation>డిక్లేర్ చేయాలంటే</translation>
    </message>
    <message>
      <source>Wild: every {rank}, and the jokers</source>
      <translation>జోకర్లు: ప్రతి {rank}, ప్రింటెడ్ జోకర్లు</translation>
    </message>
    <message>
      <source>A pure sequence</source>
      <translation>ఒక ప్యూర్ సీక్వెన్స్</translation>
    </message>
    <message>
      <source>Pure sequence, if regrouped</source>
      <translation>ప్యూర్ సీక్వెన్స్, గ్రూపులు మారిస్తే</translation>
    </message>
    <message>
      <source>A second sequence</source>
      <translation>రెండో సీక్వెన్స్</translation>
    </message>
    <message>
      <source>2nd sequence, if regrouped</source>
      <translation>2వ సీక్వెన్స్, గ్రూపులు మారిస్తే</translation>
    </message>
    <message>
      <source>All 13 cards in melds</source>
      <translation>13 కార్డులూ మెల్డ్‌లలో</translation>
    </message>
    <message>
      <source>Your penalty if the computer declared now</source>
      <translation>కంప్యూటర్ ఇప్పుడే డిక్లేర్ చేస్తే మీ పెనాల్టీ</translation>
    </message>
    <message>
      <source>Your penalty after the cheapest discard</source>
      <translation>అతి తక్కువ పాయింట్లు మిగిలేలా పడేశాక మీ పెనాల్టీ</translation>
    </message>
    <message>
      <source>Your penalty if someone declared now</source>
      <translation>ఎవరైనా ఇప్పుడే డిక్లేర్ చేస్తే మీ పెనాల్టీ</translation>
    </message>
    <message>
      <source>Half of {points}, until your first draw.</source>
      <translation>మీ మొదటి డ్రా వరకు, {points}లో సగం.</translation>
    </message>
    <message>
      <source>That is with the best grouping. This one makes {shown}.</source>
      <translation>ఇది ఉత్తమ గ్రూపులతో. ఇప్పటి గ్రూపులతో {shown}.</translation>
    </message>
    <message>
      <source>A loser always pays at least {price}.</source>
      <translation>ఓడినవారు కనీసం {price} ఇవ్వాలి.</translation>
    </message>
    <message>
      <source>Your cards add up to {points}, but {cap} is the most.</source>
      <translation>మీ కార్డుల మొత్తం {points}, కానీ గరిష్ఠం {cap}.</translation>
    </message>
    <message>
      <source>Show me the {points}</source>
      <translation>{points} ఎలాగో చూపించు</translation>
    </message>
    <message>
      <source>Deals won: {count}</source>
      <translation>గెలిచిన డీల్స్: {count}</translation>
    </message>
    <message>
      <source>out in deal {count}</source>
      <translation>డీల్ {count}లో అవుట్</translation>
    </message>
    <message>
      <source>Totals after each deal</source>
      <translation>ప్రతి డీల్ తర్వాత మొత్తాలు</translation>
    </message>
    <message>
      <source>start</source>
      <translation>మొదలు</translation>
    </message>
    <message>
      <source>deal {count}</source>
      <translation>డీల్ {count}</translation>
    </message>
    <message>
      <source>Wild</source>
      <translation>జోకర్</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>సరే</translation>
    </message>
    <message>
      <source>One of the computer's cards</source>
      <translation>కంప్యూటర్ కార్డుల్లో ఒకటి</translation>
    </message>
    <message>
      <source>Computer · {level}</source>
      <translation>కంప్యూటర్ · {level}</translation>
    </message>
    <message>
      <source>Drew from the stock</source>
      <translation>క్లోజ్డ్ డెక్ నుంచి డ్రా</translation>
    </message>
    <message>
      <source>Discarded {card}</source>
      <translation>{card} పడేసింది</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>ఫినిష్</translation>
    </message>
    <message>
      <source>To draw, drag the card down to your hand, or click it.</source>
      <translation>డ్రా చేయడానికి కార్డుని కిందికి మీ చేతిలోకి లాగండి, లేదా క్లిక్ చేయండి.</translation>
    </message>
    <message>
      <source>Drop a card on the open pile to discard it, or in your hand.</source>
      <translation>కార్డుని పడేయాలంటే ఓపెన్ డెక్ మీద వదలండి, లేకపోతే మీ చేతిలో వదలండి.</translation>
    </message>
    <message>
      <source>Add here: {group}</source>
      <translation>ఇక్కడ చేర్చు: {group}</translation>
    </message>
    <message>
      <source>Add here</source>
      <translation>ఇక్కడ చేర్చు</translation>
    </message>
    <message>
      <source>Equal</source>
      <translation>సమానం</translation>
    </message>
    <message>
      <source>Win</source>
      <translation>విన్</translation>
    </message>
    <message>
      <source>New</source>
      <translation>కొత్త</translation>
    </message>
    <message>
      <source>New to rummy? Take the lessons</source>
      <translation>రమ్మీ కొత్తా? పాఠాలు చూడండి</translation>
    </message>
    <message>
      <source>In this deal every {rank} and both jokers can stand in for any card.</source>
      <translation>ఈ డీల్‌లో ప్రతి {rank}, రెండు ప్రింటెడ్ జోకర్లు ఏ కార్డు బదులైనా పనికొస్తాయి.</translation>
    </message>
    <message>
      <source>It is a joker, so the aces are wild: they can stand in for any card.</source>
      <translation>ఇది ప్రింటెడ్ జోకర్, కాబట్టి ఆసులు జోకర్లు: అవి ఏ కార్డు బదులైనా పనికొస్తాయి.</translation>
    </message>
    <message>
      <source>Welcome! These are your 13 cards</source>
      <translation>స్వాగతం! ఇవి మీ 13 కార్డులు</translation>
    </message>
    <message>
      <source>Put them all into sequences ({run}) and sets ({set}) before the computer does. You need two sequences, and one must be pure: no wild standing in.</source>
      <translation>కంప్యూటర్ కంటే ముందే వీటన్నిటినీ సీక్వెన్స్‌లు ({run}), సెట్‌లు ({set})గా పెట్టండి. రెండు సీక్వెన్స్‌లు కావాలి, అందులో ఒకటి ప్యూర్: అంటే ఏ కార్డు బదులూ జోకర్ ఉండకూడదు.</translation>
    </message>
    <message>
      <source>This card sets the wilds</source>
      <translation>జోకర్లను నిర్ణయించే కార్డు ఇదే</translation>
    </message>
    <message>
      <source>Draw one, discard one</source>
      <translation>ఒకటి డ్రా చేయండి, ఒకటి పడేయండి</translation>
    </message>
    <message>
      <source>Click the stock or the open pile to draw. Then drag a card that you do not need onto the open pile.</source>
      <translation>డ్రా చేయడానికి క్లోజ్డ్ డెక్ లేదా ఓపెన్ డెక్ క్లిక్ చేయండి. తర్వాత అక్కర్లేని కార్డుని ఓపెన్ డెక్ మీదికి లాగండి.</translation>
    </message>
    <message>
      <source>Declare to win</source>
      <translation>డిక్లేర్ చేసి గెలవండి</translation>
    </message>
    <message>
      <source>When a discard would leave a finished hand, that card is marked “Win”: drag it to the Finish slot. Drag cards to group them, and press Hint when in doubt.</source>
      <translation>ఏ కార్డు పడేస్తే హ్యాండ్ పూర్తవుతుందో దానిపై “విన్” అని వస్తుంది: దాన్ని “ఫినిష్” స్లాట్‌లోకి లాగండి. గ్రూప్ చేయడానికి కార్డులను లాగండి, సందేహం వస్తే “హింట్” నొక్కండి.</translation>
    </message>
    <message>
      <source>Points, and a way out</source>
      <translation>పాయింట్లు, తప్పుకునే దారి</translation>
    </message>
    <message>
      <source>The loser pays the winner for their loose cards, up to {cap} points. With a bad hand, Drop costs {price} before your first draw. {key} has the rules.</source>
      <translation>ఓడినవారు తమ విడి కార్డుల పాయింట్లను గెలిచినవారికి ఇస్తారు, గరిష్ఠంగా {cap}. హ్యాండ్ బాగోకపోతే, మొదటి డ్రాకి ముందే “డ్రాప్” చేస్తే {price} పడతాయి. రూల్స్ కోసం {key} నొక్కండి.</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>ఆడు</translation>
    </message>
    <message>
      <source>Watch the rest</source>
      <translation>మిగతా ఆట చూడు</translation>
    </message>
    <message>
      <source>Skip to the end</source>
      <translation>చివరికి స్కిప్</translation>
    </message>
    <message>
      <source>Rejoin on {total}</source>
      <translation>{total}తో రీజాయిన్</translation>
    </message>
    <message>
      <source>Stock: {count}</source>
      <translation>క్లోజ్డ్ డెక్: {count}</translation>
    </message>
    <message>
      <source>Locked</source>
      <translation>లాక్</translation>
    </message>
    <message>
      <source>Open pile: {card}</source>
      <translation>ఓపెన్ డెక్: {card}</translation>
    </message>
    <message>
      <source>Took</source>
      <translation>తీసినవి</translation>
    </message>
    <message>
      <source>Threw</source>
      <translation>వేసినవి</translation>
    </message>
    <message>
      <source>Took from the open pile</source>
      <translation>ఓపెన్ డెక్ నుంచి తీసినవి</translation>
    </message>
    <message>
      <source>Took nothing from the open pile</source>
      <translation>ఓపెన్ డెక్ నుంచి ఏదీ తీయలేదు</translation>
    </message>
    <message>
      <source>Threw, in order</source>
      <translation>వేసినవి, వరుసగా</translation>
    </message>
    <message>
      <source>You judge for yourself, so the discards are yours to remember.</source>
      <translation>మీ హ్యాండ్ మీరే చెక్ చేస్తున్నారు, కాబట్టి పడేసిన కార్డులను మీరే గుర్తుంచుకోవాలి.</translation>
    </message>
    <message>
      <source>Compare with the expert</source>
      <translation>ఎక్స్‌పర్ట్‌తో పోల్చు</translation>
    </message>
    <message>
      <source>{hand}: declared</source>
      <translation>{hand}: డిక్లేర్</translation>
    </message>
    <message>
      <source>Cut {card}</source>
      <translation>కట్: {card}</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>టేబుల్</translation>
    </message>
    <message>
      <source>You drew {card}</source>
      <translation>మీకు {card} వచ్చింది</translation>
    </message>
    <message>
      <source>Highest card, and first to move: {name}</source>
      <translation>అతి పెద్ద కార్డు వచ్చి, ముందు ఆడేది: {name}</translation>
    </message>
    <message>
      <source>The coach would drop this hand.</source>
      <translation>కోచ్ అయితే ఈ హ్యాండ్ డ్రాప్ చేస్తుంది.</translation>
    </message>
    <message>
      <source>You dropped here.</source>
      <translation>మీరు ఇక్కడ డ్రాప్ చేశారు.</translation>
    </message>
    <message>
      <source>Back to your Classic deal</source>
      <translation>తిరిగి మీ క్లాసిక్ డీల్‌కి</translation>
    </message>
    <message>
      <source>Back to your {format}</source>
      <translation>మీ {format} కొనసాగించు</translation>
    </message>
    <message>
      <source>{format} again</source>
      <translation>మళ్లీ {format}</translation>
    </message>
  </context>
  <context>
    <name>Packages</name>
    <message>
      <source>Indian Rummy</source>
      <translation>ఇండియన్ రమ్మీ</translation>
    </message>
    <message>
      <source>Indian Rummy deal</source>
      <translation>ఇండియన్ రమ్మీ డీల్</translation>
    </message>
    <message>
      <source>Play 13-card rummy against the computer</source>
      <translation>కంప్యూటర్‌తో 13 కార్డుల రమ్మీ ఆడండి</translation>
    </message>
    <message>
      <source>Play one deal of Points Rummy, or sit down at a table of up to six for Pool and Deals. The computer plays at four levels, and sees only its own cards.</source>
      <translation>పాయింట్స్ రమ్మీ ఒక డీల్ ఆడండి, లేదా ఆరుగురి వరకు ఉండే టేబుల్‌లో పూల్, డీల్స్ ఆడండి. కంప్యూటర్ నాలుగు లెవెల్స్‌లో ఆడుతుంది, దానికి తన కార్డులు మాత్రమే కనిపిస్తాయి.</translation>
    </message>
    <message>
      <source>A coach gives hints with reasons and reviews your deals, and lessons and drills teach the game. It makes no network connection.</source>
      <translation>కోచ్ కారణాలతో సహా హింట్‌లు ఇస్తుంది, మీ డీల్స్ రివ్యూ చేస్తుంది. పాఠాలు, డ్రిల్స్ ఆట నేర్పుతాయి. ఈ గేమ్ నెట్‌వర్క్‌కి కనెక్ట్ కాదు.</translation>
    </message>
  </context>
  <context>
    <name>QPlatformTheme</name>
    <message>
      <source>OK</source>
      <translation>సరే</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>క్యాన్సిల్</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>తెరువు</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>సేవ్</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>మూసేయి</translation>
    </message>
    <message>
      <source>&amp;Yes</source>
      <translation>అవును</translation>
    </message>
    <message>
      <source>&amp;No</source>
      <translation>వద్దు</translation>
    </message>
  </context>
  <context>
    <name>QGnomeTheme</name>
    <message>
      <source>&amp;OK</source>
      <translation>సరే</translation>
    </message>
    <message>
      <source>&amp;Cancel</source>
      <translation>క్యాన్సిల్</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>సేవ్</translation>
    </message>
    <message>
      <source>&amp;Close</source>
      <translation>మూసేయి</translation>
    </message>
  </context>
  <context>
    <name>QFileDialog</name>
    <message>
      <source>&amp;Look in:</source>
      <translation>ఇందులో చూడు:</translation>
    </message>
    <message>
      <source>File &amp;name:</source>
      <translation>ఫైల్ పేరు:</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>ఫైల్ రకం:</translation>
    </message>
    <message>
      <source>&amp;Open</source>
      <translation>తెరువు</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>సేవ్</translation>
    </message>
    <message>
      <source>&amp;Choose</source>
      <translation>ఎంచుకో</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>వెనక్కి</translation>
    </message>
    <message>
      <source>Forward</source>
      <translation>ముందుకు</translation>
    </message>
    <message>
      <source>Parent Directory</source>
      <translation>పై ఫోల్డర్</translation>
    </message>
    <message>
      <source>Create New Folder</source>
      <translation>కొత్త ఫోల్డర్ తయారుచేయి</translation>
    </message>
    <message>
      <source>List View</source>
      <translation>జాబితాగా</translation>
    </message>
    <message>
      <source>Detail View</source>
      <translation>వివరాలతో</translation>
    </message>
    <message>
      <source>&amp;New Folder</source>
      <translation>కొత్త ఫోల్డర్</translation>
    </message>
    <message>
      <source>New Folder</source>
      <translation>కొత్త ఫోల్డర్</translation>
    </message>
    <message>
      <source>&amp;Rename</source>
      <translation>పేరు మార్చు</translation>
    </message>
    <message>
      <source>&amp;Delete</source>
      <translation>డిలీట్</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>డిలీట్</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>తీసేయి</translation>
    </message>
    <message>
      <source>Recent Places</source>
      <translation>ఇటీవలి ఫోల్డర్లు</translation>
    </message>
    <message>
      <source>Show &amp;hidden files</source>
      <translation>దాచిన ఫైళ్లు చూపించు</translation>
    </message>
    <message>
      <source>Show </source>
      <translation>చూపించు: </translation>
    </message>
    <message>
      <source>Could not delete directory.</source>
      <translation>ఫోల్డర్ డిలీట్ చేయడం కుదరలేదు.</translation>
    </message>
    <message>
      <source>%1 already exists.
Do you want to replace it?</source>
      <translation>%1 ఇప్పటికే ఉంది.
దాని స్థానంలో దీన్ని పెట్టాలా?</translation>
    </message>
    <message>
      <source>%1
File not found.
Please verify the correct file name was given.</source>
      <translation>%1
ఫైల్ దొరకలేదు.
ఫైల్ పేరు సరిగ్గా ఇచ్చారో లేదో చూడండి.</translation>
    </message>
    <message>
      <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
      <translation>%1
ఫోల్డర్ దొరకలేదు.
ఫోల్డర్ పేరు సరిగ్గా ఇచ్చారో లేదో చూడండి.</translation>
    </message>
    <message>
      <source>Are you sure you want to delete '%1'?</source>
      <translation>'%1' నిజంగా డిలీట్ చేయాలా?</translation>
    </message>
    <message>
      <source>'%1' is write protected.
Do you want to delete it anyway?</source>
      <translation>'%1' మార్చకుండా లాక్ చేసి ఉంది.
అయినా డిలీట్ చేయాలా?</translation>
    </message>
  </context>
  <context>
    <name>QFileSystemModel</name>
    <message>
      <source>Name</source>
      <translation>పేరు</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>సైజు</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>రకం</translation>
    </message>
    <message>
      <source>Date Modified</source>
      <translation>మార్చిన తేదీ</translation>
    </message>
    <message>
      <source>Computer</source>
      <translation>కంప్యూటర్</translation>
    </message>
  </context>
  <context>
    <name>QAbstractFileIconProvider</name>
    <message>
      <source>File</source>
      <translation>ఫైల్</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>ఫోల్డర్</translation>
    </message>
    <message>
      <source>Drive</source>
      <translation>డ్రైవ్</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>తెలియదు</translation>
    </message>
  </context>
  <context>
    <name>QLineEdit</name>
    <message>
      <source>&amp;Undo</source>
      <translation>అన్‌డూ</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>రీడూ</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>కట్</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>కాపీ</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>పేస్ట్</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>డిలీట్</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>అన్నీ ఎంచుకో</translation>
    </message>
  </context>
  <context>
    <name>QWidgetTextControl</name>
    <message>
      <source>&amp;Undo</source>
      <translation>అన్‌డూ</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>రీడూ</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>కట్</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>కాపీ</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>పేస్ట్</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>డిలీట్</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>అన్నీ ఎంచుకో</translation>
    </message>
    <message>
      <source>Copy &amp;Link Location</source>
      <translation>లింక్ కాపీ చేయి</translation>
    </message>
  </context>
  <context>
    <name>QScrollBar</name>
    <message>
      <source>Scroll here</source>
      <translation>ఇక్కడికి స్క్రోల్</translation>
    </message>
    <message>
      <source>Top</source>
      <translation>మొదటికి</translation>
    </message>
    <message>
      <source>Bottom</source>
      <translation>చివరికి</translation>
    </message>
    <message>
      <source>Page up</source>
      <translation>ఒక పేజీ పైకి</translation>
    </message>
    <message>
      <source>Page down</source>
      <translation>ఒక పేజీ కిందికి</translation>
    </message>
    <message>
      <source>Scroll up</source>
      <translation>పైకి స్క్రోల్</translation>
    </message>
    <message>
      <source>Scroll down</source>
      <translation>కిందికి స్క్రోల్</translation>
    </message>
  </context>
</TS>
