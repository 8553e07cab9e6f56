<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ta" sourcelanguage="en">
  <context>
    <name>Glossary</name>
    <message>
      <source>pure</source>
      <translation>தூய</translation>
    </message>
    <message>
      <source>sequence</source>
      <translation>வரிசை</translation>
    </message>
    <message>
      <source>set</source>
      <translation>செட்</translation>
    </message>
    <message>
      <source>meld</source>
      <translation>மெல்ட</translation>
    </message>
    <message>
      <source>wild</source>
      <translation>ஜோக்கர</translation>
    </message>
    <message>
      <source>indicator</source>
      <translation>கட் கார்ட</translation>
    </message>
    <message>
      <source>loose</source>
      <translation>உதிரி</translation>
    </message>
    <message>
      <source>stock</source>
      <translation>மூடிய டெக்</translation>
    </message>
    <message>
      <source>open pile</source>
      <translation>ஓபன் டெக்</translation>
    </message>
    <message>
      <source>drop</source>
      <translation>டிராப்</translation>
    </message>
    <message>
      <source>declare</source>
      <translation>டிக்ளேர</translation>
    </message>
    <message>
      <source>penalty</source>
      <translation>அபராத</translation>
    </message>
    <message>
      <source>match</source>
      <translation>மேட்ச</translation>
    </message>
    <message>
      <source>Pool</source>
      <translation>Pool</translation>
    </message>
    <message>
      <source>coach</source>
      <translation>கோச்</translation>
    </message>
    <message>
      <source>hint</source>
      <translation>ஹிண்ட</translation>
    </message>
    <message>
      <source>drill</source>
      <translation>புதிர</translation>
    </message>
  </context>
  <context>
    <name>Rummy</name>
    <message>
      <source>{card} can go in {meld}, if you regroup.</source>
      <translation>மாற்றி அடுக்கினால், {meld}-இல் {card} சேரும்.</translation>
    </message>
    <message>
      <source>Neither card does much, so throw the dearer one.</source>
      <translation>இரண்டாலும் பெரிய பயன் இல்லை; பாயிண்ட் அதிகமானதைப் போடுங்கள்.</translation>
    </message>
    <message>
      <source>{card} adds nothing to that.</source>
      <translation>{card} அதற்குக் கூடுதலாக உதவாது.</translation>
    </message>
    <message>
      <source>Of the two, {card} is the safer to throw.</source>
      <translation>இரண்டில், {card} போடுவதில் ஆபத்து குறைவு.</translation>
    </message>
    <message>
      <source>{name} threw {thrown}, so {card} is safer.</source>
      <translation>{name} {thrown} போட்டதால், {card} போடுவதில் ஆபத்து குறைவு.</translation>
    </message>
    <message>
      <source>{card} is safer.</source>
      <translation>{card} போடுவதில் ஆபத்து குறைவு.</translation>
    </message>
    <message>
      <source>{pair} is no easier to finish than {kept}, and counts {high} points against {low}.</source>
      <translation>{kept}-ஐ விட {pair}-ஐ முடிப்பது எளிதல்ல; பாயிண்டும் {low}-க்குப் பதில் {high}.</translation>
    </message>
    <message>
      <source>{pair} waits for {outs}, and fewer of those are left.</source>
      <translation>{pair}-க்கு {outs} தேவை; ஒப்பிட்டால் அவை குறைவாகவே மீதம் உள்ளன.</translation>
    </message>
    <message>
      <source>{card} is wild: it fills any gap, and counts no points.</source>
      <translation>{card} ஒரு ஜோக்கர்: எந்த இடத்தையும் நிரப்பும், பாயிண்டும் இல்லை.</translation>
    </message>
    <message>
      <source>{card} already has a place, in {meld}.</source>
      <translation>{card} ஏற்கெனவே {meld}-இல் சேர்ந்துள்ளது.</translation>
    </message>
    <message>
      <source>You need {card} for your second sequence, {meld}.</source>
      <translation>உங்கள் இரண்டாவது வரிசையான {meld}-க்கு {card} தேவை.</translation>
    </message>
    <message>
      <source>{card} is part of a set, {meld}.</source>
      <translation>{card} ஒரு செட்டில் உள்ளது: {meld}.</translation>
    </message>
    <message>
      <source>{card} is part of a sequence, {meld}.</source>
      <translation>{card} ஒரு வரிசையில் உள்ளது: {meld}.</translation>
    </message>
    <message>
      <source>another {card}</source>
      <translation>இன்னொரு {card}</translation>
    </message>
    <message>
      <source>{card} is part of your only pure sequence, {meld}.</source>
      <translation>உங்கள் ஒரே தூய வரிசையான {meld}-இல் {card} உள்ளது.</translation>
    </message>
    <message>
      <source>{card} from your set</source>
      <translation>உங்கள் செட்டில் உள்ள {card}</translation>
    </message>
    <message>
      <source>{card} pairs with {partner}, and {outs} would make a set.</source>
      <translation>{partner} உடன் {card} ஜோடி சேரும்; {outs} வந்தால் செட் ஆகும்.</translation>
    </message>
    <message>
      <source>{card} pairs with {partner}, and could become a set.</source>
      <translation>{partner} உடன் {card} ஜோடி சேரும்; அது செட் ஆகலாம்.</translation>
    </message>
    <message>
      <source>{card} goes with {partner}, and {outs} would give you your pure sequence.</source>
      <translation>{partner} உடன் {card} சேரும்; {outs} வந்தால் தூய வரிசை கிடைக்கும்.</translation>
    </message>
    <message>
      <source>{card} goes with {partner}, and {outs} would give you a second sequence.</source>
      <translation>{partner} உடன் {card} சேரும்; {outs} வந்தால் இரண்டாவது வரிசை கிடைக்கும்.</translation>
    </message>
    <message>
      <source>{card} goes with {partner}, and {outs} would make a sequence.</source>
      <translation>{partner} உடன் {card} சேரும்; {outs} வந்தால் வரிசை ஆகும்.</translation>
    </message>
    <message>
      <source>{name} has one {card} already, so a second is safer to throw.</source>
      <translation>{name} கையில் ஏற்கெனவே {card} உள்ளது; இன்னொன்றைப் போடுவதில் ஆபத்து குறைவு.</translation>
    </message>
    <message>
      <source>Hold {card} back.</source>
      <translation>{card}-ஐ இப்போது போடாதீர்கள்.</translation>
    </message>
    <message>
      <source>{name} took {taken}, so {card} may be what it wants.</source>
      <translation>{name} {taken} எடுத்ததால், அதற்கு {card} தேவைப்படலாம்.</translation>
    </message>
    <message>
      <source>Best</source>
      <translation>பெஸ்ட்</translation>
    </message>
    <message>
      <source>Good</source>
      <translation>நன்று</translation>
    </message>
    <message>
      <source>Inaccuracy</source>
      <translation>சறுக்கல்</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>தவறு</translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation>பெரும் தவறு</translation>
    </message>
    <message>
      <source>That move costs about {points} points.</source>
      <translation>அதனால் சுமார் {points} பாயிண்ட் நஷ்டம்.</translation>
    </message>
    <message>
      <source>That cuts your chance in the match from {better} to {worse}.</source>
      <translation>அதனால் மேட்சை வெல்லும் வாய்ப்பு {better}-இலிருந்து {worse} ஆகக் குறையும்.</translation>
    </message>
    <message>
      <source>It would have cost about {points} points.</source>
      <translation>அதனால் சுமார் {points} பாயிண்ட் இழந்திருப்பீர்கள்.</translation>
    </message>
    <message>
      <source>It would have cut your chance in the match from {better} to {worse}.</source>
      <translation>அதனால் மேட்சை வெல்லும் வாய்ப்பு {better}-இலிருந்து {worse} ஆகக் குறைந்திருக்கும்.</translation>
    </message>
    <message>
      <source>You took {card}</source>
      <translation>{card} எடுத்தீர்கள்</translation>
    </message>
    <message>
      <source>You drew from the stock</source>
      <translation>மூடிய டெக்கில் எடுத்தீர்கள்</translation>
    </message>
    <message>
      <source>You discarded {card}</source>
      <translation>{card} போட்டீர்கள்</translation>
    </message>
    <message>
      <source>You declared with {card}</source>
      <translation>{card} வைத்து டிக்ளேர் செய்தீர்கள்</translation>
    </message>
    <message>
      <source>You dropped</source>
      <translation>டிராப் செய்தீர்கள்</translation>
    </message>
    <message>
      <source>Take {card}</source>
      <translation>{card} எடு</translation>
    </message>
    <message>
      <source>Draw from the stock</source>
      <translation>மூடிய டெக்கில் எடு</translation>
    </message>
    <message>
      <source>Discard {card}</source>
      <translation>{card} போடு</translation>
    </message>
    <message>
      <source>Declare with {card}</source>
      <translation>{card} வைத்து டிக்ளேர்</translation>
    </message>
    <message>
      <source>Drop for {price}</source>
      <translation>{price}-க்கு டிராப்</translation>
    </message>
    <message>
      <source>This is a wrong show, and costs {price}.</source>
      <translation>இது ராங் ஷோ; {price} பாயிண்ட் இழப்பீர்கள்.</translation>
    </message>
    <message>
      <source>With it, the hand is worth playing.</source>
      <translation>அது இருந்தால், இந்தக் கையை ஆடலாம்.</translation>
    </message>
    <message>
      <source>Without {card}, all 13 cards are in melds. Declare, and win.</source>
      <translation>{card} போனால், 13 கார்டும் மெல்டில் இருக்கும். டிக்ளேர் செய்து வெல்லுங்கள்.</translation>
    </message>
    <message>
      <source>Regroup as {melds}, and declare with {card}.</source>
      <translation>{melds} என மாற்றி அடுக்கி, {card} வைத்து டிக்ளேர் செய்யுங்கள்.</translation>
    </message>
    <message>
      <source>The stock is empty, so any discard makes the deal void.</source>
      <translation>மூடிய டெக் காலி; எதைப் போட்டாலும் டீல் ரத்தாகும்.</translation>
    </message>
    <message>
      <source>No card stands alone, so you must break up a group.</source>
      <translation>தனியாக எந்தக் கார்டும் இல்லை; ஒரு குரூப்பை உடைத்தே ஆக வேண்டும்.</translation>
    </message>
    <message>
      <source>You have room for only one more meld, so keep {pair} for it. {card} can go later.</source>
      <translation>இன்னும் ஒரு மெல்டுக்குத்தான் இடம் உண்டு; அதற்கு {pair}-ஐ வைத்திருங்கள். {card}-ஐப் பிறகு போடலாம்.</translation>
    </message>
    <message>
      <source>{name} took {taken}, so it is a risk, but one worth taking.</source>
      <translation>{name} {taken} எடுத்ததால் இதில் ஆபத்து உண்டு; ஆனாலும் துணியலாம்.</translation>
    </message>
    <message>
      <source>{name} threw {card}, so it should be safe.</source>
      <translation>{name} {card} போட்டதால், அநேகமாக இதில் ஆபத்து இருக்காது.</translation>
    </message>
    <message>
      <source>{card} also counts {points}.</source>
      <translation>அதோடு, {card}-க்கு {points} பாயிண்ட்.</translation>
    </message>
    <message>
      <source>{card} is wild, so it cannot be taken.</source>
      <translation>{card} ஒரு ஜோக்கர்; அதை எடுக்க முடியாது.</translation>
    </message>
    <message>
      <source>{card} fits {meld}, but that does not win.</source>
      <translation>{meld} உடன் {card} சேரும்; ஆனால் அதனால் வெற்றி கிடைக்காது.</translation>
    </message>
    <message>
      <source>{card} makes {meld}, but that does not win.</source>
      <translation>{card} எடுத்தால் {meld} அமையும்; ஆனால் அதனால் வெற்றி கிடைக்காது.</translation>
    </message>
    <message>
      <source>A card from the stock could win at once.</source>
      <translation>மூடிய டெக்கின் கார்டு உடனே வெற்றி தரலாம்.</translation>
    </message>
    <message>
      <source>The stock may bring {outs}, which wins at once.</source>
      <translation>மூடிய டெக்கில் {outs} வரலாம்; வந்தால் உடனே வெற்றி.</translation>
    </message>
    <message>
      <source>You are one card from a win, and {card} is not that card.</source>
      <translation>வெற்றிக்கு ஒரே கார்டு பாக்கி; ஆனால் அது {card} அல்ல.</translation>
    </message>
    <message>
      <source>You win on {outs}, and {card} will not do.</source>
      <translation>{outs} வந்தால் வெற்றி; {card} உதவாது.</translation>
    </message>
    <message>
      <source>{card} makes a set, but you need a pure sequence first.</source>
      <translation>{card} செட் தரும்; ஆனால் முதலில் தூய வரிசை வேண்டும்.</translation>
    </message>
    <message>
      <source>{card} makes a set, but that saves nothing until you have a second sequence.</source>
      <translation>{card} செட் தரும்; ஆனால் இரண்டாவது வரிசை வரும்வரை அதனால் பாயிண்ட் குறையாது.</translation>
    </message>
    <message>
      <source>{card} would only lengthen {meld}, which is a meld already.</source>
      <translation>{meld} ஏற்கெனவே மெல்டுதான்; {card} அதை நீட்ட மட்டுமே செய்யும்.</translation>
    </message>
    <message>
      <source>{card} would make {meld}, but your wild will find a use without it.</source>
      <translation>{card} எடுத்தால் {meld} அமையும்; ஆனால் அது இல்லாமலும் உங்கள் ஜோக்கர் பயன்படும்.</translation>
    </message>
    <message>
      <source>{card} makes {meld}, but only by breaking up another meld.</source>
      <translation>{card} எடுத்தால் {meld} அமையும்; ஆனால் இன்னொரு மெல்டை உடைக்க வேண்டும்.</translation>
    </message>
    <message>
      <source>{card} makes {meld}, but only by breaking your pure sequence.</source>
      <translation>{card} எடுத்தால் {meld} அமையும்; ஆனால் உங்கள் தூய வரிசையை உடைக்க வேண்டும்.</translation>
    </message>
    <message>
      <source>{card} fits only if you break up a meld, so it gains little.</source>
      <translation>ஒரு மெல்டைக் கலைத்தால்தான் {card} பொருந்தும்; அதனால் பெரிய பயனில்லை.</translation>
    </message>
    <message>
      <source>{card} would help, but a fresh card should help more.</source>
      <translation>{card} உதவும்; ஆனால் புதிய கார்டு அதைவிட உதவக்கூடும்.</translation>
    </message>
    <message>
      <source>{card} only adds to a set, and sequences come first.</source>
      <translation>{card} செட்டில் மட்டுமே சேரும்; முதலில் வேண்டியது வரிசைகள்.</translation>
    </message>
    <message>
      <source>{card} would only make a pair with {partners}.</source>
      <translation>{partners} உடன் {card} வெறும் ஜோடிதான் ஆகும்.</translation>
    </message>
    <message>
      <source>{card} is little use to you.</source>
      <translation>{card} உங்களுக்குப் பெரிதாகப் பயன்படாது.</translation>
    </message>
    <message>
      <source>{card} gives you no pure sequence yet.</source>
      <translation>{card} இப்போதைக்குத் தூய வரிசை தராது.</translation>
    </message>
    <message>
      <source>{card} goes with {partners}, but gives you no pure sequence yet.</source>
      <translation>{partners} உடன் {card} சேரும்; ஆனால் இப்போதைக்குத் தூய வரிசை தராது.</translation>
    </message>
    <message>
      <source>{card} gives you no second sequence yet.</source>
      <translation>{card} இப்போதைக்கு இரண்டாவது வரிசை தராது.</translation>
    </message>
    <message>
      <source>{card} goes with {partners}, but gives you no second sequence yet.</source>
      <translation>{partners} உடன் {card} சேரும்; ஆனால் இப்போதைக்கு இரண்டாவது வரிசை தராது.</translation>
    </message>
    <message>
      <source>{card} goes with {partners}, but completes nothing.</source>
      <translation>{partners} உடன் {card} சேரும்; ஆனால் எதையும் முடிக்காது.</translation>
    </message>
    <message>
      <source>{card} completes nothing.</source>
      <translation>{card} எதையும் முடிக்காது.</translation>
    </message>
    <message>
      <source>You already hold {card}, and a second one does not help.</source>
      <translation>{card} ஏற்கெனவே கையில் உள்ளது; இன்னொன்று உதவாது.</translation>
    </message>
    <message>
      <source>You already hold {card}, and a second one completes nothing.</source>
      <translation>{card} ஏற்கெனவே கையில் உள்ளது; இன்னொன்று எதையும் முடிக்காது.</translation>
    </message>
    <message>
      <source>A second {card} would only make a set, and sequences come first.</source>
      <translation>இன்னொரு {card} செட் மட்டுமே தரும்; முதலில் வேண்டியது வரிசைகள்.</translation>
    </message>
    <message>
      <source>{card} goes with none of your loose cards.</source>
      <translation>உங்கள் உதிரி கார்டு எதனுடனும் {card} சேராது.</translation>
    </message>
    <message>
      <source>{card} goes with nothing in your hand.</source>
      <translation>உங்கள் கையில் எதனுடனும் {card} சேராது.</translation>
    </message>
    <message>
      <source>a card such as {outs}</source>
      <translation>{outs} போன்ற கார்டு</translation>
    </message>
    <message>
      <source>a wild, or a card such as {outs}</source>
      <translation>ஜோக்கர், அல்லது {outs} போன்ற கார்டு</translation>
    </message>
    <message>
      <source>The stock may bring {outs}, for your pure sequence.</source>
      <translation>தூய வரிசைக்கான {outs} மூடிய டெக்கில் வரலாம்.</translation>
    </message>
    <message>
      <source>The stock may bring {outs}, for a second sequence.</source>
      <translation>இரண்டாவது வரிசைக்கான {outs} மூடிய டெக்கில் வரலாம்.</translation>
    </message>
    <message>
      <source>Also right: {moves}</source>
      <translation>இதுவும் சரி: {moves}</translation>
    </message>
    <message>
      <source>Best: {move}</source>
      <translation>பெஸ்ட்: {move}</translation>
    </message>
    <message>
      <source>With {players} playing, this hand nearly always loses.</source>
      <translation>{players} பேர் ஆடும்போது, இந்தக் கை கிட்டத்தட்ட எப்போதும் தோற்கும்.</translation>
    </message>
    <message>
      <source>With {players} playing, this hand loses about {times} times in 10.</source>
      <translation>{players} பேர் ஆடும்போது, இந்தக் கை பத்தில் சுமார் {times} முறை தோற்கும்.</translation>
    </message>
    <message>
      <source>You have a pure sequence, but no second, so your other cards all count.</source>
      <translation>தூய வரிசை உள்ளது, ஆனால் இரண்டாவது இல்லை; அதனால் மற்ற எல்லா கார்டும் கணக்கில் வரும்.</translation>
    </message>
    <message>
      <source>You have a pure sequence, but no wild to help you to a second.</source>
      <translation>உங்களிடம் தூய வரிசை உள்ளது; ஆனால் இரண்டாவதைச் சேர்க்க உதவ ஜோக்கர் இல்லை.</translation>
    </message>
    <message>
      <source>Your loose cards still count {points}.</source>
      <translation>உங்கள் உதிரி கார்டுகளில் இன்னும் {points} பாயிண்ட் உள்ளது.</translation>
    </message>
    <message>
      <source>Even with {card} for a pure sequence, you would have no second.</source>
      <translation>{card} எடுத்துத் தூய வரிசை சேர்ந்தாலும், இரண்டாவது வரிசை இருக்காது.</translation>
    </message>
    <message>
      <source>{card} would help, but not enough.</source>
      <translation>{card} உதவும்; ஆனால் அது போதாது.</translation>
    </message>
    <message>
      <source>You have no pure sequence, and no single card would give you one.</source>
      <translation>தூய வரிசை இல்லை; ஒரே கார்டில் அது அமையவும் வழியில்லை.</translation>
    </message>
    <message>
      <source>Wilds or not, you need a pure sequence, and only {outs} would give you one.</source>
      <translation>ஜோக்கர் இருந்தாலும் தூய வரிசை வேண்டும்; {outs} வந்தால்தான் அது அமையும்.</translation>
    </message>
    <message>
      <source>You have no pure sequence, and only {outs} would give you one.</source>
      <translation>தூய வரிசை இல்லை; {outs} வந்தால்தான் அது அமையும்.</translation>
    </message>
    <message>
      <source>Even with {count} wilds, you need a pure sequence first, and you have none.</source>
      <translation>{count} ஜோக்கர் இருந்தாலும் முதலில் தூய வரிசை வேண்டும்; அது உங்களிடம் இல்லை.</translation>
    </message>
    <message>
      <source>You have no pure sequence, no wild, and many cards in no group.</source>
      <translation>உங்களிடம் தூய வரிசையும் இல்லை, ஜோக்கரும் இல்லை; பல கார்டுகள் எந்தக் குரூப்பிலும் இல்லை.</translation>
    </message>
    <message>
      <source>You have one wild, but no pure sequence, and many cards in no group.</source>
      <translation>உங்களிடம் ஒரு ஜோக்கர் உள்ளது; ஆனால் தூய வரிசை இல்லை, பல கார்டுகள் எந்தக் குரூப்பிலும் இல்லை.</translation>
    </message>
    <message>
      <source>You have no pure sequence, and no open-ended pair to make one.</source>
      <translation>உங்களிடம் தூய வரிசை இல்லை; அதைச் சேர்க்க இரு பக்கமும் திறந்த ஜோடியும் இல்லை.</translation>
    </message>
    <message>
      <source>You have no pure sequence, and only one wild.</source>
      <translation>தூய வரிசை இல்லை; ஜோக்கரும் ஒன்றுதான்.</translation>
    </message>
    <message>
      <source>You have chances of a pure sequence, but none made yet, and no wild.</source>
      <translation>தூய வரிசைக்கு வாய்ப்பு உண்டு, ஆனால் இன்னும் அமையவில்லை; ஜோக்கரும் இல்லை.</translation>
    </message>
    <message>
      <source>You have no pure sequence and no wild.</source>
      <translation>தூய வரிசையும் இல்லை, ஜோக்கரும் இல்லை.</translation>
    </message>
    <message>
      <source>You are on {total}, so an ordinary loss puts you out. A drop leaves you in, on {after}.</source>
      <translation>உங்கள் மொத்தம் {total}; சாதாரணமாகத் தோற்றாலே அவுட். டிராப் செய்தால் {after} உடன் தொடரலாம்.</translation>
    </message>
    <message>
      <source>You are on {total}, so a bad loss puts you out. A drop leaves you in, on {after}.</source>
      <translation>உங்கள் மொத்தம் {total}; மோசமாகத் தோற்றால் அவுட். டிராப் செய்தால் {after} உடன் தொடரலாம்.</translation>
    </message>
    <message>
      <source>A loss would take you to about {worse}, and a drop to {after}.</source>
      <translation>தோற்றால் மொத்தம் சுமார் {worse} ஆகும்; டிராப் செய்தால் {after}.</translation>
    </message>
    <message>
      <source>You lead the match by {lead}, and a drop costs only {price}.</source>
      <translation>மேட்சில் {lead} முன்னிலையில் உள்ளீர்கள்; டிராப்புக்கு இழப்பு {price} மட்டுமே.</translation>
    </message>
    <message>
      <source>A loss costs about {usual}, and a drop {price}.</source>
      <translation>தோற்றால் இழப்பு சுமார் {usual}; டிராப் செய்தால் {price}.</translation>
    </message>
    <message>
      <source>Such a hand wins only about {share}% of the time, and a loss costs about {usual}.</source>
      <translation>இப்படிப்பட்ட கை வெல்லும் வாய்ப்பு சுமார் {share}% மட்டுமே; தோற்றால் இழப்பு சுமார் {usual}.</translation>
    </message>
    <message>
      <source>You are one card from a win.</source>
      <translation>வெற்றிக்கு ஒரே கார்டு பாக்கி.</translation>
    </message>
    <message>
      <source>You already have two sequences.</source>
      <translation>ஏற்கெனவே இரண்டு வரிசைகள் உள்ளன.</translation>
    </message>
    <message>
      <source>You already have a pure sequence, {meld}.</source>
      <translation>ஏற்கெனவே தூய வரிசை உள்ளது: {meld}.</translation>
    </message>
    <message numerus="yes">
      <source>You have {count} wilds, and {outs} would give you a pure sequence.</source>
      <translation>
        <numerusform>ஒரு ஜோக்கர் உள்ளது; {outs} வந்தால் தூய வரிசை கிடைக்கும்.</numerusform>
        <numerusform>{count} ஜோக்கர்கள் உள்ளன; {outs} வந்தால் தூய வரிசை கிடைக்கும்.</numerusform>
      </translation>
    </message>
    <message>
      <source>You would have a pure sequence with {outs}.</source>
      <translation>{outs} வந்தால் தூய வரிசை கிடைக்கும்.</translation>
    </message>
    <message>
      <source>You are on {total}, so a drop puts you out for certain.</source>
      <translation>உங்கள் மொத்தம் {total}; டிராப் செய்தால் நிச்சயம் அவுட்.</translation>
    </message>
    <message>
      <source>Play on: a drop would leave you on {after}, with no drop left.</source>
      <translation>தொடர்ந்து ஆடுங்கள்: டிராப் செய்தால் மொத்தம் {after} ஆகும்; பிறகு டிராப்புக்கு இடமிருக்காது.</translation>
    </message>
    <message>
      <source>You are {behind} behind in the match, and need a win.</source>
      <translation>மேட்சில் {behind} பின்தங்கியுள்ளீர்கள்; ஒரு வெற்றி தேவை.</translation>
    </message>
    <message>
      <source>Even a loss now costs only {now}, and a drop costs {price}.</source>
      <translation>இப்போது தோற்றாலும் இழப்பு {now} மட்டுமே; டிராப் செய்தால் {price}.</translation>
    </message>
    <message>
      <source>That is enough to play on, rather than pay {price}.</source>
      <translation>தொடர்ந்து ஆட இது போதும்; {price} கொடுக்கத் தேவையில்லை.</translation>
    </message>
    <message>
      <source>The hand is poor, but it still wins about {share}% of the time, and a drop loses {price} for certain.</source>
      <translation>கை மோசம்தான்; ஆனாலும் வெல்ல சுமார் {share}% வாய்ப்பு உண்டு. டிராப் செய்தால் {price} இழப்பு நிச்சயம்.</translation>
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
      <translation>{one} அல்லது {other}</translation>
    </message>
    <message>
      <source>{cards} or a wild</source>
      <translation>{cards} அல்லது ஜோக்கர்</translation>
    </message>
    <message>
      <source>a wild</source>
      <translation>ஜோக்கர்</translation>
    </message>
    <message>
      <source>{one} and {other}</source>
      <translation>{one} மற்றும் {other}</translation>
    </message>
    <message>
      <source>It is close.</source>
      <translation>பெரிய வித்தியாசம் இல்லை.</translation>
    </message>
    <message>
      <source>No simple rule settles this, so it is the coach's judgement.</source>
      <translation>இதற்கு எளிய விதி எதுவும் இல்லை; இது கோச்சின் கணிப்பு.</translation>
    </message>
    <message>
      <source>Playing on and dropping are close.</source>
      <translation>ஆடுவதற்கும் டிராப் செய்வதற்கும் பெரிய வித்தியாசம் இல்லை.</translation>
    </message>
    <message>
      <source>As good: {moves}</source>
      <translation>இதற்குச் சமம்: {moves}</translation>
    </message>
    <message>
      <source>Keep {card}, which extends {meld}.</source>
      <translation>{card}-ஐ வைத்திருங்கள்; அது {meld}-ஐ நீட்டும்.</translation>
    </message>
    <message>
      <source>Throw it, and you are one card from a win.</source>
      <translation>இதைப் போட்டால், வெற்றிக்கு ஒரே கார்டுதான் தேவை.</translation>
    </message>
    <message>
      <source>Keep {card}, which goes with {partner} and waits for {outs}.</source>
      <translation>{card} இருக்கட்டும்: அது {partner} உடன் சேரும்; {outs} வந்தால் போதும்.</translation>
    </message>
    <message>
      <source>{card} can stay, since it counts only {points}.</source>
      <translation>{card} இருக்கட்டும்; அதற்கு {points} பாயிண்ட்தான்.</translation>
    </message>
    <message>
      <source>The low loose cards are cheap to hold.</source>
      <translation>சிறிய உதிரி கார்டுகளை வைத்திருப்பதில் பெரிய நஷ்டம் இல்லை.</translation>
    </message>
    <message>
      <source>Keep {card}, since {link} would join it to {meld}.</source>
      <translation>{card} இருக்கட்டும்; {link} வந்தால் அது {meld} உடன் இணையும்.</translation>
    </message>
    <message>
      <source>Keep {card}: {out} would make {meld}, and win.</source>
      <translation>{card} இருக்கட்டும்: {out} வந்தால் {meld} அமைந்து வெற்றி கிடைக்கும்.</translation>
    </message>
    <message>
      <source>Keep {card}: it gives you more cards to win on, such as {outs}.</source>
      <translation>{card}-ஐ வைத்திருங்கள்: அதனால் {outs} போன்ற வெற்றி தரும் கார்டுகள் கூடும்.</translation>
    </message>
    <message>
      <source>Keep it.</source>
      <translation>அது கையில் இருக்கட்டும்.</translation>
    </message>
    <message>
      <source>A sequence is three or more cards of one suit in a row. Click 4♥, 5♥ and 6♥, then press Group.</source>
      <translation>ஒரே பூவில் அடுத்தடுத்து வரும் மூன்று அல்லது அதற்கு மேற்பட்ட கார்டுகளே வரிசை (சீக்வென்ஸ்). 4♥, 5♥, 6♥-ஐ கிளிக் செய்து, “குரூப்” அழுத்துங்கள்.</translation>
    </message>
    <message>
      <source>Select just 4♥, 5♥ and 6♥. A second click unselects a card.</source>
      <translation>4♥, 5♥, 6♥ மட்டும் தேர்ந்தெடுங்கள். மீண்டும் கிளிக் செய்தால் தேர்வு நீங்கும்.</translation>
    </message>
    <message>
      <source>That is a sequence. It is called pure as it has no wild card: lesson 3 has those.</source>
      <translation>இதுதான் வரிசை. ஜோக்கர் இல்லாததால் இது தூய (பியூர்) வரிசை. ஜோக்கர் பற்றி பாடம் 3-இல் பார்க்கலாம்.</translation>
    </message>
    <message>
      <source>A set is three or four cards of one rank, all in different suits. Find the set in your hand, and group it.</source>
      <translation>ஒரே எண்ணில், வெவ்வேறு பூவில் உள்ள மூன்று அல்லது நான்கு கார்டுகளே செட். உங்கள் கையில் செட்டைக் கண்டுபிடித்து குரூப் செய்யுங்கள்.</translation>
    </message>
    <message>
      <source>Look for one number three times: the nines.</source>
      <translation>மூன்று முறை வரும் எண்ணைத் தேடுங்கள்: ஒன்பது.</translation>
    </message>
    <message>
      <source>That is a set. Sequences and sets are called melds.</source>
      <translation>இதுதான் செட். வரிசை, செட் இரண்டுக்கும் மெல்டு என்று பெயர்.</translation>
    </message>
    <message>
      <source>After 10 come J, Q, K and A. The ace may also come before 2. One more meld is in your hand: group it.</source>
      <translation>10-க்குப் பிறகு J, Q, K, A வரும். ஏஸ் 2-க்கு முன்பும் வரலாம். கையில் இன்னொரு மெல்டு உள்ளது: அதை குரூப் செய்யுங்கள்.</translation>
    </message>
    <message>
      <source>Look at the clubs.</source>
      <translation>கிளாவர் கார்டுகளைப் பாருங்கள்.</translation>
    </message>
    <message>
      <source>To win, put all 13 cards in melds. Two must be sequences, and one of those pure.</source>
      <translation>வெல்ல, 13 கார்டையும் மெல்டில் சேருங்கள். இரண்டு வரிசைகள் வேண்டும்; அதில் ஒன்று தூய வரிசையாக இருக்க வேண்டும்.</translation>
    </message>
    <message>
      <source>Each turn, draw one card and discard one. The open card is of no use here, so click the stock.</source>
      <translation>ஒவ்வொரு முறையும் ஒரு கார்டு எடுத்து, ஒன்றைப் போட வேண்டும். இங்கே ஓபன் கார்டு பயன்படாது; மூடிய டெக்கை கிளிக் செய்யுங்கள்.</translation>
    </message>
    <message>
      <source>The stock is the face-down pile.</source>
      <translation>கவிழ்த்து வைத்திருக்கும் கட்டுதான் மூடிய டெக்.</translation>
    </message>
    <message>
      <source>You drew 4♠. With 2♠ and 3♠ it makes a sequence.</source>
      <translation>4♠ வந்துள்ளது. 2♠, 3♠ உடன் அது வரிசை ஆகிறது.</translation>
    </message>
    <message>
      <source>You have 14 cards, so one must go. Drag a card that is in no meld onto the open pile.</source>
      <translation>கையில் 14 கார்டுகள்; ஒன்றைப் போட வேண்டும். மெல்டில் இல்லாத ஒரு கார்டை ஓபன் டெக்கிற்கு இழுங்கள்.</translation>
    </message>
    <message>
      <source>Keep your melds. K♦ and 6♦ are loose.</source>
      <translation>மெல்டுகள் இருக்கட்டும். K♦, 6♦ இரண்டும் உதிரி.</translation>
    </message>
    <message>
      <source>Now it is the computer's turn.</source>
      <translation>இப்போது கணினியின் முறை.</translation>
    </message>
    <message>
      <source>The computer threw 5♠. You may take the top open card instead of drawing from the stock. Does it help?</source>
      <translation>கணினி 5♠ போட்டது. மூடிய டெக்கிற்குப் பதில், மேலே உள்ள ஓபன் கார்டையும் எடுக்கலாம். அது உதவுமா?</translation>
    </message>
    <message>
      <source>5♠ follows 2♠ 3♠ 4♠. Click it.</source>
      <translation>2♠ 3♠ 4♠-க்கு அடுத்தது 5♠. அதை கிளிக் செய்யுங்கள்.</translation>
    </message>
    <message>
      <source>It does: 13 of your cards are now in melds.</source>
      <translation>உதவுகிறது: இப்போது உங்கள் 13 கார்டுகள் மெல்டில் உள்ளன.</translation>
    </message>
    <message>
      <source>To win, declare: drag the card marked “Win” to the Finish slot.</source>
      <translation>வெல்ல, டிக்ளேர் செய்யுங்கள்: “வெற்றி” (✓) என்று குறித்த கார்டை “ஃபினிஷ்” இடத்துக்கு இழுங்கள்.</translation>
    </message>
    <message>
      <source>A discard would play on. Use the Finish slot, or press Declare.</source>
      <translation>கார்டைப் போட்டால் ஆட்டம் தொடரும். “ஃபினிஷ்” இடத்தில் வையுங்கள், அல்லது “டிக்ளேர்” அழுத்துங்கள்.</translation>
    </message>
    <message>
      <source>You win! The loser pays for their loose cards, up to 80 points.</source>
      <translation>வென்றுவிட்டீர்கள்! தோற்றவர் தன் உதிரி கார்டுகளுக்கு, அதிகபட்சம் 80 பாயிண்ட் கொடுப்பார்.</translation>
    </message>
    <message>
      <source>The card left of the stock is an 8, so every 8 is wild: it can stand in for any card. Group 8♠ with 10♥ and Q♥.</source>
      <translation>மூடிய டெக்கின் இடப்பக்கம் உள்ள கார்டு 8. அதனால் எல்லா 8-உம் ஜோக்கர்: எந்தக் கார்டுக்குப் பதிலாகவும் வைக்கலாம். 8♠-ஐ 10♥, Q♥ உடன் குரூப் செய்யுங்கள்.</translation>
    </message>
    <message>
      <source>Select just 10♥, 8♠ and Q♥.</source>
      <translation>10♥, 8♠, Q♥ மட்டும் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
      <source>8♠ stands in for J♥. This is a sequence, but not a pure one.</source>
      <translation>J♥-க்குப் பதில் 8♠ நிற்கிறது. இது வரிசைதான்; ஆனால் தூய வரிசை அல்ல.</translation>
    </message>
    <message>
      <source>Printed jokers are always wild. Use yours to make a set.</source>
      <translation>பிரிண்ட் ஜோக்கர் எல்லா டீலிலும் ஜோக்கர்தான். உங்களிடம் உள்ளதை வைத்து ஒரு செட் அமையுங்கள்.</translation>
    </message>
    <message>
      <source>Two sixes and the joker make three of a rank.</source>
      <translation>இரண்டு ஆறுடன் ஜோக்கர் சேர்ந்தால், ஒரே எண்ணில் மூன்று ஆகும்.</translation>
    </message>
    <message>
      <source>A wild counts no points against you, so it costs nothing to hold.</source>
      <translation>ஜோக்கருக்குப் பாயிண்ட் இல்லை; அதை வைத்திருப்பதில் நஷ்டமே இல்லை.</translation>
    </message>
    <message>
      <source>It is your turn. Where do you draw from?</source>
      <translation>உங்கள் முறை. எங்கிருந்து எடுப்பீர்கள்?</translation>
    </message>
    <message>
      <source>Look again at the open card: every 8 is wild.</source>
      <translation>ஓபன் கார்டை மீண்டும் பாருங்கள்: எல்லா 8-உம் ஜோக்கர்.</translation>
    </message>
    <message>
      <source>Always take a wild. And do not discard one: it would be a gift.</source>
      <translation>ஜோக்கர் கிடைத்தால் எப்போதும் எடுங்கள். அதைப் போடாதீர்கள்: எதிராளிக்குப் பரிசாகிவிடும்.</translation>
    </message>
    <message>
      <source>5♦ 6♦ and J♠ K♠ each lack a card, and you have one wild. Group it with the pair that a real card is less likely to complete.</source>
      <translation>5♦ 6♦, J♠ K♠ இரண்டுக்கும் தலா ஒரு கார்டு தேவை; ஜோக்கர் ஒன்றுதான் உள்ளது. அசல் கார்டு வரும் வாய்ப்பு குறைந்த ஜோடியுடன் அதை குரூப் செய்யுங்கள்.</translation>
    </message>
    <message>
      <source>Any 4♦ or 7♦ completes 5♦ 6♦. The spades need exactly Q♠.</source>
      <translation>5♦ 6♦-க்கு 4♦, 7♦ எது வந்தாலும் போதும். ஸ்பேடு ஜோடிக்கு Q♠ தான் வேண்டும்.</translation>
    </message>
    <message>
      <source>Spend wilds on your second sequence and on sets, where real cards are hard to get.</source>
      <translation>இரண்டாவது வரிசையிலும் செட்களிலும், அசல் கார்டு கிடைப்பது கடினமான இடத்தில் ஜோக்கரைப் பயன்படுத்துங்கள்.</translation>
    </message>
    <message>
      <source>You have two sets, but without a pure sequence every card counts against you, and you cannot win. Which card do you draw?</source>
      <translation>இரண்டு செட் உள்ளன. ஆனால் தூய வரிசை இல்லாமல் எல்லா கார்டும் கணக்கில் வரும்; வெல்லவும் முடியாது. எந்தக் கார்டை எடுப்பீர்கள்?</translation>
    </message>
    <message>
      <source>The open card fits between two of your hearts.</source>
      <translation>உங்கள் இரண்டு ஹார்ட் கார்டுகளுக்கு நடுவே ஓபன் கார்டு பொருந்தும்.</translation>
    </message>
    <message>
      <source>4♥ 5♥ 6♥ is pure. It comes before everything else.</source>
      <translation>4♥ 5♥ 6♥ தூய வரிசை. எல்லாவற்றுக்கும் முன் இதுதான் தேவை.</translation>
    </message>
    <message>
      <source>A new hand, with no pure sequence. One pair must be broken up. Discard.</source>
      <translation>புதிய கை; தூய வரிசை இல்லை. ஒரு ஜோடியை உடைக்க வேண்டும். ஒரு கார்டைப் போடுங்கள்.</translation>
    </message>
    <message>
      <source>Your two clubs are your way to a pure sequence. Another set would not help yet.</source>
      <translation>உங்கள் இரண்டு கிளாவர்தான் தூய வரிசைக்கு வழி. இன்னொரு செட் இப்போது உதவாது.</translation>
    </message>
    <message>
      <source>Until you have a pure sequence, keep neighbours in a suit before pairs of a rank.</source>
      <translation>தூய வரிசை அமையும்வரை, ஒரே எண் ஜோடிகளை விட ஒரே பூவின் அடுத்தடுத்த கார்டுகளையே வைத்திருங்கள்.</translation>
    </message>
    <message>
      <source>The pairs 5♦ 6♦ and 9♠ J♠ wait for a third card, and one must go. The pack has two of every card. Discard from the pair with fewer ways to finish.</source>
      <translation>5♦ 6♦, 9♠ J♠ ஜோடிகளுக்கு மூன்றாவது கார்டு தேவை; ஒரு ஜோடியை விட்டாக வேண்டும். கட்டில் ஒவ்வொரு கார்டும் இரண்டு உண்டு. முடிக்க வழி குறைந்த ஜோடியிலிருந்து போடுங்கள்.</translation>
    </message>
    <message>
      <source>Count them: 4♦ or 7♦ finishes the diamonds, but only 10♠ the spades.</source>
      <translation>எண்ணிப் பாருங்கள்: டைமண்டுக்கு 4♦ அல்லது 7♦; ஸ்பேடுக்கு 10♠ மட்டுமே.</translation>
    </message>
    <message>
      <source>An open-ended pair has four cards that finish it. A pair with a gap has two.</source>
      <translation>இரு பக்கமும் திறந்த ஜோடியை நான்கு கார்டுகள் முடிக்கும். நடுவில் இடைவெளி உள்ள ஜோடிக்கு இரண்டுதான்.</translation>
    </message>
    <message>
      <source>Again one pair must go. A sequence cannot turn the corner from K to A to 2. Discard.</source>
      <translation>மீண்டும் ஒரு ஜோடியை விட வேண்டும். K, A, 2 என்று வரிசை சுற்றி வர முடியாது. ஒரு கார்டைப் போடுங்கள்.</translation>
    </message>
    <message>
      <source>8♣ or J♣ finishes the clubs, but only Q♦ the diamonds.</source>
      <translation>கிளாவருக்கு 8♣ அல்லது J♣; டைமண்டுக்கு Q♦ மட்டுமே.</translation>
    </message>
    <message>
      <source>An ace closes one end, so that pair too has only two cards to wait for.</source>
      <translation>ஏஸ் ஒரு பக்கத்தை மூடிவிடும்; அதனால் அந்த ஜோடிக்கும் இரண்டு கார்டுகள்தான் உண்டு.</translation>
    </message>
    <message>
      <source>If the computer wins, you pay for your loose cards: 10 for each of A, K, Q and J, and the number on the rest. Discard.</source>
      <translation>கணினி வென்றால், உங்கள் உதிரி கார்டுகளுக்குப் பாயிண்ட் கொடுக்க வேண்டும்: A, K, Q, J-க்குத் தலா 10; மற்றவற்றுக்கு அவற்றின் எண். ஒரு கார்டைப் போடுங்கள்.</translation>
    </message>
    <message>
      <source>Of the cards that connect to nothing, which costs most?</source>
      <translation>எதனுடனும் சேராத கார்டுகளில் எதற்குப் பாயிண்ட் அதிகம்?</translation>
    </message>
    <message>
      <source>K♦ would have cost 10, and 2♣ only 2.</source>
      <translation>K♦ இருந்திருந்தால் இழப்பு 10; 2♣-க்கு 2 மட்டுமே.</translation>
    </message>
    <message>
      <source>Here three loose cards count 10 each. Discard.</source>
      <translation>இங்கே மூன்று உதிரி கார்டுகளுக்குத் தலா 10 பாயிண்ட். ஒரு கார்டைப் போடுங்கள்.</translation>
    </message>
    <message>
      <source>10♦ and J♦ are one card from a sequence. Which card has no partner?</source>
      <translation>10♦, J♦ வரிசை ஆக ஒரு கார்டு போதும். ஜோடி இல்லாத கார்டு எது?</translation>
    </message>
    <message>
      <source>Shed the high cards that connect to nothing. Those that connect can stay a while.</source>
      <translation>எதனுடனும் சேராத பெரிய கார்டுகளைக் கழியுங்கள். சேருபவை கொஞ்ச நேரம் இருக்கலாம்.</translation>
    </message>
    <message>
      <source>A loss costs up to 80 points. Instead you may drop out: for 20 before your first draw, or 40 later. Play this hand, or press Drop?</source>
      <translation>தோற்றால் 80 பாயிண்ட் வரை இழப்பு. அதற்குப் பதில் டிராப் செய்யலாம்: முதல் கார்டு எடுக்கும் முன் 20, பிறகு 40. இந்தக் கையை ஆடுவீர்களா, “டிராப்” அழுத்துவீர்களா?</translation>
    </message>
    <message>
      <source>No pure sequence, no wild, no neighbours in a suit, and many 10-point cards.</source>
      <translation>தூய வரிசை இல்லை, ஜோக்கர் இல்லை, ஒரே பூவில் அடுத்தடுத்த கார்டும் இல்லை; 10 பாயிண்ட் கார்டுகளோ பல.</translation>
    </message>
    <message>
      <source>Paying 20 now is the cheap way out of a hand like this.</source>
      <translation>இப்படிப்பட்ட கைக்கு, இப்போதே 20 கொடுத்து விலகுவதில்தான் நஷ்டம் குறைவு.</translation>
    </message>
    <message>
      <source>A new deal. Draw, or drop?</source>
      <translation>புதிய டீல். எடுப்பதா, டிராப்பா?</translation>
    </message>
    <message>
      <source>You have a pure sequence and a wild. Draw from the stock.</source>
      <translation>தூய வரிசையும் ஜோக்கரும் உள்ளன. மூடிய டெக்கில் எடுங்கள்.</translation>
    </message>
    <message>
      <source>With a pure sequence, play on. Most hands are worth playing.</source>
      <translation>தூய வரிசை இருந்தால் தொடர்ந்து ஆடுங்கள். பெரும்பாலான கைகளை ஆடலாம்.</translation>
    </message>
    <message>
      <source>The computer has taken 9♠ and J♠ from the open pile, so it is building around them. Discard without helping it.</source>
      <translation>கணினி ஓபன் டெக்கிலிருந்து 9♠, J♠ எடுத்துள்ளது; அவற்றை வைத்துதான் சேர்க்கிறது. அதற்கு உதவாத கார்டைப் போடுங்கள்.</translation>
    </message>
    <message>
      <source>10♠ would fill its gap, and your diamonds are worth keeping.</source>
      <translation>10♠ அதன் இடைவெளியை நிரப்பிவிடும். உங்கள் டைமண்டுகளும் இருக்கட்டும்.</translation>
    </message>
    <message>
      <source>Do not feed the cards that it is known to hold, by rank or by suit. In a game, “Seen so far” lists them.</source>
      <translation>அதன் கையில் இருப்பதாகத் தெரிந்த கார்டுகளுடன் எண்ணிலோ பூவிலோ சேருபவற்றைப் போடாதீர்கள். ஆட்டத்தில் அவற்றை “பார்த்தவை” காட்டும்.</translation>
    </message>
    <message>
      <source>The computer has taken three open cards in a row, so it may be about to win. Discard to cut your penalty.</source>
      <translation>கணினி தொடர்ந்து மூன்று ஓபன் கார்டுகளை எடுத்துள்ளது; சீக்கிரம் வெல்லக்கூடும். அபராதம் குறையும்படி போடுங்கள்.</translation>
    </message>
    <message>
      <source>There may be no time to finish the high pair, and it counts 20 points.</source>
      <translation>பெரிய ஜோடியை முடிக்க நேரம் இல்லாமல் போகலாம்; அதற்கு 20 பாயிண்ட்.</translation>
    </message>
    <message>
      <source>When the other player keeps taking, shed points first.</source>
      <translation>எதிராளி ஓபன் கார்டுகளை எடுத்துக்கொண்டே இருந்தால், முதலில் பாயிண்டைக் குறையுங்கள்.</translation>
    </message>
    <message>
      <source>If the computer declared now, you would pay 53. Your threes are a set, but with only one sequence they still count against you. Which card do you draw?</source>
      <translation>கணினி இப்போது டிக்ளேர் செய்தால், நீங்கள் 53 கொடுக்க வேண்டும். உங்கள் மூன்றுகள் செட்தான்; ஆனால் வரிசை ஒன்றே என்பதால் அவையும் கணக்கில் வரும். எந்தக் கார்டை எடுப்பீர்கள்?</translation>
    </message>
    <message>
      <source>Look at the open card, and at your hearts.</source>
      <translation>ஓபன் கார்டையும் உங்கள் ஹார்ட் கார்டுகளையும் பாருங்கள்.</translation>
    </message>
    <message>
      <source>8♥ 9♥ 10♥ is a second sequence. From now on, every meld is free.</source>
      <translation>8♥ 9♥ 10♥ இரண்டாவது வரிசை. இனி எந்த மெல்டுக்கும் பாயிண்ட் இல்லை.</translation>
    </message>
    <message>
      <source>Only your loose cards count now. Discard, so that you would pay the least.</source>
      <translation>இனி உதிரி கார்டுகள் மட்டுமே கணக்கில் வரும். இழப்பு மிகக் குறையும்படி போடுங்கள்.</translation>
    </message>
    <message>
      <source>Which loose card costs the most?</source>
      <translation>எந்த உதிரி கார்டுக்குப் பாயிண்ட் அதிகம்?</translation>
    </message>
    <message>
      <source>2 + 5 + 6 + 4 = 17. One more sequence took you from 53 to 17.</source>
      <translation>2 + 5 + 6 + 4 = 17. இன்னொரு வரிசை அமைந்ததும் 53-இலிருந்து 17 ஆகக் குறைந்தது.</translation>
    </message>
    <message>
      <source>A new hand. With no pure sequence you would pay for every card. Sevens are wild, but a wild in its own suit and place is just itself. Group your pure sequence.</source>
      <translation>புதிய கை. தூய வரிசை இல்லையென்றால் எல்லா கார்டும் கணக்கில் வரும். ஏழுகள் ஜோக்கர்; ஆனால் தன் பூவில், தன் இடத்தில் உள்ள ஜோக்கர் சாதாரண கார்டுதான். உங்கள் தூய வரிசையை குரூப் செய்யுங்கள்.</translation>
    </message>
    <message>
      <source>7♠ could only stand in for another card. 7♥ can be itself.</source>
      <translation>7♠ வேறு கார்டுக்குப் பதிலாகத்தான் நிற்கும். 7♥ தன் இடத்திலேயே நிற்கும்.</translation>
    </message>
    <message>
      <source>6♥ 7♥ 8♥ is pure. With 7♠ in the middle, it would not be.</source>
      <translation>6♥ 7♥ 8♥ தூய வரிசை. நடுவில் 7♠ இருந்தால் அப்படி ஆகாது.</translation>
    </message>
    <message>
      <source>In Pool 101, what you pay adds up, and at 101 you are out. You are on 58, and have not drawn yet. Play this hand, or drop?</source>
      <translation>Pool 101-இல் நீங்கள் கொடுக்கும் பாயிண்ட் கூடிக்கொண்டே வரும்; 101-ஐத் தொட்டால் அவுட். உங்கள் மொத்தம் 58; இன்னும் கார்டு எடுக்கவில்லை. ஆடுவதா, டிராப்பா?</translation>
    </message>
    <message>
      <source>You have no pure sequence, and any loss of 43 or more puts you out.</source>
      <translation>தூய வரிசை இல்லை; 43 அல்லது அதற்கு மேல் இழந்தால் அவுட்.</translation>
    </message>
    <message>
      <source>The drop takes you to 78, and you are still in. Before you play a poor hand, ask whether losing it would put you out.</source>
      <translation>டிராப் செய்தால் 78 ஆகும்; நீங்கள் ஆட்டத்தில் நீடிப்பீர்கள். மோசமான கையை ஆடும் முன், அதில் தோற்றால் அவுட் ஆவீர்களா என்று யோசியுங்கள்.</translation>
    </message>
    <message>
      <source>A later deal, and you are on 92. The hand is poor again. Play it, or drop?</source>
      <translation>பிறகு ஒரு டீல்; உங்கள் மொத்தம் 92. மீண்டும் மோசமான கை. ஆடுவதா, டிராப்பா?</translation>
    </message>
    <message>
      <source>A drop would take you past 101, so play on, from the stock.</source>
      <translation>டிராப் செய்தால் 101-ஐத் தாண்டிவிடும்; மூடிய டெக்கில் எடுத்து ஆடுங்கள்.</translation>
    </message>
    <message>
      <source>A drop would put you out for certain. Any hand gives you a better chance.</source>
      <translation>டிராப் செய்தால் நிச்சயம் அவுட். எந்தக் கையை ஆடினாலும் அதைவிட வாய்ப்பு அதிகம்.</translation>
    </message>
    <message>
      <source>You are on 92, so you stay in only if a loss costs 8 or less. Peacock may be about to win. Discard.</source>
      <translation>உங்கள் மொத்தம் 92; இழப்பு 8 அல்லது குறைவாக இருந்தால்தான் தப்பலாம். மயில் சீக்கிரம் வெல்லக்கூடும். ஒரு கார்டைப் போடுங்கள்.</translation>
    </message>
    <message>
      <source>Count what your loose cards would add up to.</source>
      <translation>உதிரி கார்டுகளின் மொத்தம் எவ்வளவு வரும் என்று கூட்டுங்கள்.</translation>
    </message>
    <message>
      <source>Now a loss costs 5, so you stay in, on 97.</source>
      <translation>இப்போது தோற்றால் இழப்பு 5; 97 உடன் தொடரலாம்.</translation>
    </message>
    <message>
      <source>Melds</source>
      <translation>மெல்டுகள்</translation>
    </message>
    <message>
      <source>A turn, and a win</source>
      <translation>ஆடுவதும் வெல்வதும்</translation>
    </message>
    <message>
      <source>Wilds</source>
      <translation>ஜோக்கர்கள்</translation>
    </message>
    <message>
      <source>The pure sequence first</source>
      <translation>முதலில் தூய வரிசை</translation>
    </message>
    <message>
      <source>Pairs worth keeping</source>
      <translation>நல்ல ஜோடிகள்</translation>
    </message>
    <message>
      <source>Shed high cards</source>
      <translation>பெரியதைக் கழியுங்கள்</translation>
    </message>
    <message>
      <source>When to drop</source>
      <translation>டிராப் எப்போது?</translation>
    </message>
    <message>
      <source>Watch the other player</source>
      <translation>எதிராளியைக் கவனியுங்கள்</translation>
    </message>
    <message>
      <source>What a loser pays</source>
      <translation>தோற்றால் இழப்பு</translation>
    </message>
    <message>
      <source>Staying in a Pool</source>
      <translation>Pool-இல் நீடிப்பது</translation>
    </message>
    <message>
      <source>Only {pair} are loose, so throw one of them.</source>
      <translation>{pair} மட்டுமே உதிரி; அவற்றில் ஒன்றைப் போட வேண்டும்.</translation>
    </message>
    <message>
      <source>Only {pair} are loose. Throw {card}, and just {points} points count.</source>
      <translation>{pair} மட்டுமே உதிரி. {card} போட்டால், {points} பாயிண்ட்தான் கணக்கில் வரும்.</translation>
    </message>
    <message>
      <source>A spare wild can take the place of {card} in {meld}, and that sheds {points} points.</source>
      <translation>{meld}-இல் {card}-க்குப் பதில் உபரி ஜோக்கரை வைக்கலாம்; {points} பாயிண்ட் குறையும்.</translation>
    </message>
    <message>
      <source>Even without {card} you are one card from a win, so shed its {points} points.</source>
      <translation>{card} போனாலும் வெற்றிக்கு ஒரே கார்டுதான் பாக்கி; அதன் {points} பாயிண்டைக் கழியுங்கள்.</translation>
    </message>
    <message>
      <source>You can spare {card} by regrouping as {melds}.</source>
      <translation>{melds} என மாற்றி அடுக்கினால் {card} தேவையில்லை.</translation>
    </message>
    <message>
      <source>That gives you more cards to win on.</source>
      <translation>அதனால் வெற்றி தரும் கார்டுகள் கூடும்.</translation>
    </message>
    <message>
      <source>Of your pairs, {pair} has the fewest cards left to finish it.</source>
      <translation>உங்கள் ஜோடிகளில், {pair}-ஐ முடிக்கும் கார்டுகள்தான் மிகக் குறைவாக மீதம் உள்ளன.</translation>
    </message>
    <message>
      <source>{card} goes only with {partners}, which is busy in another group.</source>
      <translation>{partners} உடன் மட்டுமே {card} சேரும்; அது வேறு குரூப்பில் உள்ளது.</translation>
    </message>
    <message>
      <source>{card} goes only with cards that are busy in other groups.</source>
      <translation>வேறு குரூப்களில் உள்ள கார்டுகளுடன் மட்டுமே {card} சேரும்.</translation>
    </message>
    <message>
      <source>{partner} goes better with {other}, so let {card} go.</source>
      <translation>{other} உடன் {partner} இன்னும் நன்றாகச் சேரும்; அதனால் {card}-ஐப் போடுங்கள்.</translation>
    </message>
    <message>
      <source>{pair} is still a card short, and would cost {points} points in a loss.</source>
      <translation>{pair}-க்கு இன்னும் ஒரு கார்டு தேவை; தோற்றால் அதனால் {points} பாயிண்ட் இழப்பு.</translation>
    </message>
    <message>
      <source>{pair} needs {outs}, and few of those are left.</source>
      <translation>{pair}-க்கு {outs} தேவை; அவை கொஞ்சமே மீதம் உள்ளன.</translation>
    </message>
    <message>
      <source>Only four melds fit in a hand, so let {card} go, and keep your other groups.</source>
      <translation>ஒரு கையில் நான்கு மெல்டுகள்தான் அடங்கும்; {card}-ஐப் போட்டு, மற்ற குரூப்களை வைத்திருங்கள்.</translation>
    </message>
    <message>
      <source>With {card} kept, more cards would win for you.</source>
      <translation>{card}-ஐ வைத்திருந்தால் வெற்றி தரும் கார்டுகள் அதிகம்.</translation>
    </message>
    <message>
      <source>{card} counts only {low}, and {best} counts {high}.</source>
      <translation>{card}-க்கு {low} பாயிண்ட்தான்; {best}-க்கு {high}.</translation>
    </message>
    <message>
      <source>{name} threw {thrown}, so {best} is safer than {card}.</source>
      <translation>{name} {thrown} போட்டதால், {card}-ஐ விட {best} போடுவதில் ஆபத்து குறைவு.</translation>
    </message>
    <message>
      <source>{card} has the better chance of joining a meld.</source>
      <translation>மெல்டில் சேரும் வாய்ப்பு {card}-க்கு அதிகம்.</translation>
    </message>
    <message>
      <source>{card} may still find a partner.</source>
      <translation>{card}-க்கு இன்னும் ஜோடி கிடைக்கலாம்.</translation>
    </message>
    <message>
      <source>A drop costs {price} for certain.</source>
      <translation>டிராப் செய்தால் {price} இழப்பு நிச்சயம்.</translation>
    </message>
    <message>
      <source>This gives up the win: you can declare now.</source>
      <translation>இதனால் வெற்றி கைநழுவும்: இப்போதே டிக்ளேர் செய்யலாம்.</translation>
    </message>
    <message>
      <source>The stock may bring {outs} for {pair}.</source>
      <translation>{pair}-க்கு வேண்டிய {outs} மூடிய டெக்கில் வரலாம்.</translation>
    </message>
    <message>
      <source>No two of your loose cards are waiting for a third.</source>
      <translation>உங்கள் உதிரி கார்டுகளில் எந்த இரண்டும் மூன்றாவதுக்காகக் காத்திருக்கவில்லை.</translation>
    </message>
    <message>
      <source>You already hold {card}.</source>
      <translation>{card} ஏற்கெனவே கையில் உள்ளது.</translation>
    </message>
    <message>
      <source>{card} would make {meld}.</source>
      <translation>{card} எடுத்தால் {meld} அமையும்.</translation>
    </message>
    <message>
      <source>Another discard leaves more cards to win on.</source>
      <translation>வேறொரு கார்டைப் போட்டால் வெற்றி தரும் கார்டுகள் அதிகம்.</translation>
    </message>
    <message>
      <source>It leaves you a card further from a win.</source>
      <translation>இதனால் வெற்றிக்கு இன்னும் ஒரு கார்டு கூடுதலாகத் தேவைப்படும்.</translation>
    </message>
    <message>
      <source>Against it: {why}</source>
      <translation>இதில் குறை: {why}</translation>
    </message>
    <message>
      <source>It leaves you a penalty of {points}.</source>
      <translation>அதன் பிறகு உங்கள் அபராதம் {points}.</translation>
    </message>
    <message>
      <source>It leaves you a penalty of {points}, if regrouped.</source>
      <translation>அதன் பிறகு, மாற்றி அடுக்கினால், உங்கள் அபராதம் {points}.</translation>
    </message>
    <message>
      <source>It matters little, as you should soon drop this hand.</source>
      <translation>இந்தக் கையை விரைவில் டிராப் செய்ய வேண்டும் என்பதால், இது பெரிய விஷயமில்லை.</translation>
    </message>
    <message>
      <source>A drop was still better, but staying in is counted only once.</source>
      <translation>இப்போதும் டிராப்தான் நல்லது; ஆனால் தொடர்ந்து ஆடியதன் இழப்பு ஒரு முறை மட்டுமே கணக்கிடப்படும்.</translation>
    </message>
    <message>
      <source>{card} completes your hand, so you can declare.</source>
      <translation>{card} உங்கள் கையை முடிக்கிறது; டிக்ளேர் செய்யலாம்.</translation>
    </message>
    <message>
      <source>{card} wins, once you regroup as {melds}. Take it, and declare with {thrown}.</source>
      <translation>{melds} என மாற்றி அடுக்கினால் {card} வெற்றி தரும். அதை எடுத்து, {thrown} வைத்து டிக்ளேர் செய்யுங்கள்.</translation>
    </message>
    <message>
      <source>You would then be one card from a win.</source>
      <translation>அப்போது வெற்றிக்கு ஒரே கார்டுதான் பாக்கி.</translation>
    </message>
    <message>
      <source>{card} gives you your pure sequence: {meld}.</source>
      <translation>{card} எடுத்தால் தூய வரிசை கிடைக்கும்: {meld}.</translation>
    </message>
    <message>
      <source>{card} gives you a second sequence: {meld}.</source>
      <translation>{card} எடுத்தால் இரண்டாவது வரிசை கிடைக்கும்: {meld}.</translation>
    </message>
    <message>
      <source>That breaks up {set}, but the sequence comes first.</source>
      <translation>அதனால் {set} உடையும்; ஆனால் வரிசைதான் முக்கியம்.</translation>
    </message>
    <message>
      <source>With {card} you can make two sequences: {melds}.</source>
      <translation>{card} எடுத்தால் இரண்டு வரிசைகள் அமையும்: {melds}.</translation>
    </message>
    <message>
      <source>{card} frees the wild in {meld}, for use in another meld.</source>
      <translation>{card} எடுத்தால், {meld}-இல் உள்ள ஜோக்கரை வேறு மெல்டுக்குப் பயன்படுத்தலாம்.</translation>
    </message>
    <message>
      <source>{card} links {linked} to {meld}.</source>
      <translation>{linked}-ஐ {meld} உடன் {card} இணைக்கும்.</translation>
    </message>
    <message>
      <source>{card} extends {meld}, so take it and throw a loose card.</source>
      <translation>{meld}-ஐ {card} நீட்டும்; அதை எடுத்து, ஓர் உதிரி கார்டைப் போடுங்கள்.</translation>
    </message>
    <message>
      <source>{card} completes a sequence: {meld}.</source>
      <translation>{card} ஒரு வரிசையை முடிக்கும்: {meld}.</translation>
    </message>
    <message>
      <source>{card} completes a set: {meld}.</source>
      <translation>{card} ஒரு செட்டை முடிக்கும்: {meld}.</translation>
    </message>
    <message>
      <source>With {card} you can regroup as {melds}.</source>
      <translation>{card} எடுத்தால் {melds} என மாற்றி அடுக்கலாம்.</translation>
    </message>
    <message>
      <source>That leaves fewer cards loose.</source>
      <translation>அதனால் உதிரி கார்டுகள் குறையும்.</translation>
    </message>
    <message>
      <source>That leaves {pair} waiting for {outs}.</source>
      <translation>அப்போது {pair}-க்கு {outs} வந்தால் போதும்.</translation>
    </message>
    <message>
      <source>{card} goes with {partners}, and then {outs} would make a sequence.</source>
      <translation>{partners} உடன் {card} சேரும்; பிறகு {outs} வந்தால் வரிசை ஆகும்.</translation>
    </message>
    <message>
      <source>{card} goes with {partners}, and then {outs} would make a pure sequence.</source>
      <translation>{partners} உடன் {card} சேரும்; பிறகு {outs} வந்தால் தூய வரிசை ஆகும்.</translation>
    </message>
    <message>
      <source>With {partners}, it also gives you another chance of a sequence.</source>
      <translation>{partners} உடன் சேர்ந்து, வரிசைக்கு இன்னொரு வாய்ப்பும் தரும்.</translation>
    </message>
    <message>
      <source>Take it in place of {thrown}.</source>
      <translation>இதை எடுத்து, {thrown}-ஐப் போடுங்கள்.</translation>
    </message>
    <message>
      <source>{card} counts only {low}, and lets you throw {thrown}, which counts {high}.</source>
      <translation>{card}-க்கு {low} பாயிண்ட்தான்; அதை எடுத்தால் {high} பாயிண்ட் உள்ள {thrown}-ஐப் போடலாம்.</translation>
    </message>
    <message>
      <source>Pure sequence</source>
      <translation>தூய வரிசை</translation>
    </message>
    <message>
      <source>Building melds</source>
      <translation>மெல்டு சேர்ப்பது</translation>
    </message>
    <message>
      <source>High cards</source>
      <translation>பெரிய கார்டுகள்</translation>
    </message>
    <message>
      <source>Open pile</source>
      <translation>ஓபன் டெக்</translation>
    </message>
    <message>
      <source>Danger</source>
      <translation>ஆபத்து</translation>
    </message>
    <message>
      <source>Dropping</source>
      <translation>டிராப்</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>எளிது</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>நடுத்தரம்</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>கடினம்</translation>
    </message>
    <message>
      <source>You do not need {card}: your wilds make a meld with any other card.</source>
      <translation>{card} தேவையில்லை: உங்கள் ஜோக்கர்கள் வேறு எந்தக் கார்டுடனும் மெல்டு ஆகும்.</translation>
    </message>
    <message>
      <source>You can spare {card}: {rest} is a meld without it.</source>
      <translation>{card} தேவையில்லை: அது இல்லாமலே {rest} மெல்டுதான்.</translation>
    </message>
    <message>
      <source>{card} goes only with {wild}, which is wild anyway.</source>
      <translation>{wild} உடன் மட்டுமே {card} சேரும்; அது எப்படியும் ஜோக்கர்தான்.</translation>
    </message>
    <message>
      <source>{card} goes with none of your loose cards, and counts {points}.</source>
      <translation>உங்கள் உதிரி கார்டு எதனுடனும் {card} சேராது; அதற்கு {points} பாயிண்ட்.</translation>
    </message>
    <message>
      <source>{card} goes with nothing in your hand, and counts {points}.</source>
      <translation>உங்கள் கையில் எதனுடனும் {card} சேராது; அதற்கு {points} பாயிண்ட்.</translation>
    </message>
    <message>
      <source>You hold two {card}. Keep one for {pair}: the set can wait until you have your sequences.</source>
      <translation>இரண்டு {card} உள்ளன. ஒன்றை {pair}-க்கு வைத்திருங்கள்; வரிசைகள் அமையும்வரை செட் காத்திருக்கலாம்.</translation>
    </message>
    <message>
      <source>You can spare one {card}, and still keep both the set and {pair}.</source>
      <translation>ஒரு {card} போனாலும், செட்டும் {pair} ஜோடியும் அப்படியே இருக்கும்.</translation>
    </message>
    <message>
      <source>One {card} is already in {meld}, and the other is spare.</source>
      <translation>ஒரு {card} ஏற்கெனவே {meld}-இல் உள்ளது; மற்றது உபரி.</translation>
    </message>
    <message>
      <source>You hold {pair} twice, and both wait for the same cards, so break one up.</source>
      <translation>{pair} இரண்டு முறை உள்ளது; இரண்டுக்கும் அதே கார்டுகள்தான் தேவை. ஒன்றைக் கலையுங்கள்.</translation>
    </message>
    <message>
      <source>You hold two {card}, and one is enough to go with {partners}.</source>
      <translation>இரண்டு {card} உள்ளன; {partners} உடன் சேர ஒன்று போதும்.</translation>
    </message>
    <message>
      <source>You hold two {card}. They cannot share a meld, and each counts {points}.</source>
      <translation>இரண்டு {card} உள்ளன. அவை ஒரே மெல்டில் சேராது; தலா {points} பாயிண்ட்.</translation>
    </message>
    <message>
      <source>You hold two {card}, and they cannot share a meld.</source>
      <translation>இரண்டு {card} உள்ளன; அவை ஒரே மெல்டில் சேராது.</translation>
    </message>
    <message>
      <source>{card} is in a set, but without a pure sequence a set is worth nothing.</source>
      <translation>{card} செட்டில் உள்ளது; ஆனால் தூய வரிசை இல்லாமல் செட்டுக்கு மதிப்பில்லை.</translation>
    </message>
    <message>
      <source>{card} is in a set, but a set saves nothing until you have a second sequence.</source>
      <translation>{card} செட்டில் உள்ளது; ஆனால் இரண்டாவது வரிசை வரும்வரை செட்டால் பாயிண்ட் குறையாது.</translation>
    </message>
    <message>
      <source>{pair} already waits for {outs}, so it does not need {card}.</source>
      <translation>{pair}-க்கு {outs} வந்தாலே போதும்; {card} தேவையில்லை.</translation>
    </message>
    <message>
      <source>No {gone} is left.</source>
      <translation>{gone} மீதம் இல்லை.</translation>
    </message>
    <message>
      <source>You do not need {card}: if {outs} comes, {pairs} makes a sequence anyway.</source>
      <translation>{card} தேவையில்லை: {outs} வந்தால் {pairs} எப்படியும் வரிசையாகிவிடும்.</translation>
    </message>
    <message>
      <source>One {card} is already in {meld}, and the other does little.</source>
      <translation>ஒரு {card} ஏற்கெனவே {meld}-இல் உள்ளது; மற்றதால் பெரிய பயன் இல்லை.</translation>
    </message>
    <message>
      <source>{card} needs {link} to be any use in a sequence.</source>
      <translation>{link} வந்தால்தான் {card} ஒரு வரிசைக்குப் பயன்படும்.</translation>
    </message>
    <message>
      <source>No {gone} is left, so {card} is no help towards a pure sequence.</source>
      <translation>{gone} எதுவும் மீதம் இல்லை; அதனால் {card} தூய வரிசைக்கு உதவாது.</translation>
    </message>
    <message>
      <source>No {gone} is left, so {card} needs a wild for a sequence.</source>
      <translation>{gone} எதுவும் மீதம் இல்லை; அதனால் {card} ஒரு வரிசையில் சேர ஜோக்கர் வேண்டும்.</translation>
    </message>
    <message>
      <source>{card} only helps a set, and you need a pure sequence first.</source>
      <translation>{card} செட்டுக்கு மட்டுமே உதவும்; முதலில் தூய வரிசை வேண்டும்.</translation>
    </message>
    <message>
      <source>{card} only helps a set, and you need a second sequence first.</source>
      <translation>{card} செட்டுக்கு மட்டுமே உதவும்; முதலில் இரண்டாவது வரிசை வேண்டும்.</translation>
    </message>
    <message>
      <source>{card} only makes a pair with {partners}, and you need a pure sequence first.</source>
      <translation>{partners} உடன் {card} வெறும் ஜோடிதான்; முதலில் தூய வரிசை வேண்டும்.</translation>
    </message>
    <message>
      <source>{card} only makes a pair with {partners}, and you need a second sequence first.</source>
      <translation>{partners} உடன் {card} வெறும் ஜோடிதான்; முதலில் இரண்டாவது வரிசை வேண்டும்.</translation>
    </message>
    <message>
      <source>{card} is in no group, and counts {points}.</source>
      <translation>{card} எந்த குரூப்பிலும் இல்லை; அதற்கு {points} பாயிண்ட்.</translation>
    </message>
    <message>
      <source>{card} is in no group, and only {out} would put it in a pure sequence.</source>
      <translation>{card} எந்தக் குரூப்பிலும் இல்லை; {out} வந்தால்தான் அது தூய வரிசையில் சேரும்.</translation>
    </message>
    <message>
      <source>{card} is in no group, and does little for you.</source>
      <translation>{card} எந்த குரூப்பிலும் இல்லை; அதனால் பெரிய பயனும் இல்லை.</translation>
    </message>
    <message>
      <source>No {gone} is left, so only {outs} can fill {pair}.</source>
      <translation>{gone} எதுவும் மீதம் இல்லை; {outs} மட்டுமே {pair}-ஐ முடிக்கும்.</translation>
    </message>
    <message>
      <source>No {gone} is left, so only {out} would make {pair} a pure sequence.</source>
      <translation>{gone} எதுவும் மீதம் இல்லை; {out} வந்தால்தான் {pair} தூய வரிசை ஆகும்.</translation>
    </message>
    <message>
      <source>{pair} needs {outs} to be pure, and none is left.</source>
      <translation>{pair} தூய வரிசையாக {outs} தேவை; ஒன்றுகூட மீதம் இல்லை.</translation>
    </message>
    <message>
      <source>Only a wild can fill {pair}.</source>
      <translation>ஜோக்கர் மட்டுமே {pair}-ஐ முடிக்கும்.</translation>
    </message>
    <message>
      <source>{pair} needs a wild or {out}, and only one {out} is left.</source>
      <translation>{pair}-க்கு ஜோக்கர் அல்லது {out} தேவை; {out} ஒன்றுதான் மீதம் உள்ளது.</translation>
    </message>
    <message>
      <source>{pair} needs {out} to be pure, and only one is left.</source>
      <translation>{pair} தூய வரிசையாக {out} தேவை; அது ஒன்றுதான் மீதம் உள்ளது.</translation>
    </message>
    <message>
      <source>{card} goes with {partner}, but only {out} or a wild would complete them.</source>
      <translation>{partner} உடன் {card} சேரும்; ஆனால் {out} அல்லது ஜோக்கர் மட்டுமே அதை முடிக்கும்.</translation>
    </message>
    <message>
      <source>{card} goes with {partner}, but only {out} would make them a pure sequence.</source>
      <translation>{partner} உடன் {card} சேரும்; ஆனால் {out} வந்தால்தான் தூய வரிசை ஆகும்.</translation>
    </message>
    <message>
      <source>{text} is not a rank. Use A, 2 to 10, J, Q or K.</source>
      <translation>{text} கார்டின் எண் அல்ல. A, 2 முதல் 10, J, Q அல்லது K என எழுதுங்கள்.</translation>
    </message>
    <message>
      <source>{text} is not a card. Write a rank and a suit, like 10H or QS, or JK.</source>
      <translation>{text} ஒரு கார்டு அல்ல. 10H, QS போல எண்ணும் பூவும் எழுதுங்கள்; அல்லது JK.</translation>
    </message>
    <message>
      <source>There is no seat {seat}: the seats are 0 to {last}.</source>
      <translation>இருக்கை {seat} இல்லை: 0 முதல் {last} வரைதான் உண்டு.</translation>
    </message>
    <message>
      <source>A move is one from Move.parse, not {text}.</source>
      <translation>மூவ் என்பது Move.parse தருவது; {text} அல்ல.</translation>
    </message>
    <message>
      <source>There is no match format called {name}. Choose from {names}.</source>
      <translation>{name} என்ற மேட்ச் வகை இல்லை. இவற்றில் தேர்ந்தெடுங்கள்: {names}.</translation>
    </message>
    <message>
      <source>A hand has 13 or 14 cards, not {count}.</source>
      <translation>கையில் 13 அல்லது 14 கார்டுகள் இருக்க வேண்டும்; {count} அல்ல.</translation>
    </message>
    <message>
      <source>The pack has only two of {card}.</source>
      <translation>கட்டில் {card} இரண்டுதான் உண்டு.</translation>
    </message>
    <message>
      <source>The wild rank is one from Rank.parse, not {text}.</source>
      <translation>ஜோக்கர் எண் என்பது Rank.parse தருவது; {text} அல்ல.</translation>
    </message>
    <message>
      <source>Only a Pool can be rejoined.</source>
      <translation>Pool-இல் மட்டுமே மீண்டும் சேரலாம்.</translation>
    </message>
    <message>
      <source>Only a player who has just gone out can rejoin.</source>
      <translation>இப்போதுதான் அவுட் ஆனவர் மட்டுமே மீண்டும் சேரலாம்.</translation>
    </message>
    <message>
      <source>A player can rejoin only once.</source>
      <translation>ஒரு முறைதான் மீண்டும் சேரலாம்.</translation>
    </message>
    <message>
      <source>The match is over.</source>
      <translation>மேட்ச் முடிந்தது.</translation>
    </message>
    <message>
      <source>Nobody can rejoin once a player is above {total}.</source>
      <translation>யாராவது {total}-ஐத் தாண்டிவிட்டால், யாரும் மீண்டும் சேர முடியாது.</translation>
    </message>
    <message>
      <source>The deal is not over yet.</source>
      <translation>டீல் இன்னும் முடியவில்லை.</translation>
    </message>
    <message>
      <source>{text} is not a move. Use stock, pile, drop, or discard or declare with a card.</source>
      <translation>{text} ஒரு மூவ் அல்ல. stock (மூடிய டெக்), pile, drop (டிராப்) என்றோ, ஒரு கார்டுடன் discard அல்லது declare (டிக்ளேர்) என்றோ எழுதுங்கள்.</translation>
    </message>
    <message>
      <source>The computer</source>
      <translation>கணினி</translation>
    </message>
    <message>
      <source>You</source>
      <translation>நீங்கள்</translation>
    </message>
    <message>
      <source>Peacock</source>
      <translation>மயில்</translation>
    </message>
    <message>
      <source>Tiger</source>
      <translation>புலி</translation>
    </message>
    <message>
      <source>Elephant</source>
      <translation>யானை</translation>
    </message>
    <message>
      <source>Swan</source>
      <translation>அன்னம்</translation>
    </message>
    <message>
      <source>Cobra</source>
      <translation>நாகம்</translation>
    </message>
    <message>
      <source>This table has {count} seats.</source>
      <translation>இந்த டேபிளில் {count} இருக்கைகள் உள்ளன.</translation>
    </message>
    <message>
      <source>A hand has 13 cards, or 14 after drawing, not {count}.</source>
      <translation>கையில் 13 கார்டுகள், எடுத்த பின் 14 இருக்க வேண்டும்; {count} அல்ல.</translation>
    </message>
    <message>
      <source>A turn starts with cards in the stock and the open pile.</source>
      <translation>முறை தொடங்கும்போது மூடிய டெக்கிலும் ஓபன் டெக்கிலும் கார்டுகள் இருக்க வேண்டும்.</translation>
    </message>
    <message>
      <source>A deal number is a whole number from 0 to {max}.</source>
      <translation>டீல் எண் 0 முதல் {max} வரையான முழு எண்ணாக இருக்க வேண்டும்.</translation>
    </message>
    <message>
      <source>A pack has 106 cards, not {count}.</source>
      <translation>கட்டில் 106 கார்டுகள் இருக்க வேண்டும்; {count} அல்ல.</translation>
    </message>
    <message>
      <source>A pack has two of each card, but this one has {count} of {card}.</source>
      <translation>கட்டில் ஒவ்வொரு கார்டும் இரண்டு இருக்க வேண்டும்; இதில் {card} கார்டு {count} உள்ளது.</translation>
    </message>
    <message>
      <source>Only a Classic deal from its start, or a match, can be saved.</source>
      <translation>தொடக்கத்திலிருந்து ஆடிய கிளாசிக் டீலையோ, மேட்சையோ மட்டுமே சேமிக்கலாம்.</translation>
    </message>
    <message>
      <source>It is not a saved deal.</source>
      <translation>இது சேமித்த டீல் அல்ல.</translation>
    </message>
    <message>
      <source>It was saved by a newer version of the game (format {format}). Update to open it.</source>
      <translation>இது கேமின் புதிய பதிப்பில் சேமித்தது (வடிவம் {format}). திறக்க, கேமை அப்டேட் செய்யுங்கள்.</translation>
    </message>
    <message>
      <source>There is no format {format}.</source>
      <translation>{format} என்ற வடிவம் இல்லை.</translation>
    </message>
    <message>
      <source>Move {count} ({move}) cannot be played. {reason}</source>
      <translation>மூவ் {count} ({move}) ஆட முடியாதது. {reason}</translation>
    </message>
    <message>
      <source>Its "{key}" entry is missing or damaged.</source>
      <translation>இதன் "{key}" பகுதி இல்லை, அல்லது சேதமாகியுள்ளது.</translation>
    </message>
    <message>
      <source>A table has 2 to 6 seats, not {seats}.</source>
      <translation>டேபிளில் 2 முதல் 6 இருக்கைகள்தான்; {seats} அல்ல.</translation>
    </message>
    <message>
      <source>The deal is over.</source>
      <translation>டீல் முடிந்தது.</translation>
    </message>
    <message>
      <source>It is not your turn.</source>
      <translation>இது உங்கள் முறை அல்ல.</translation>
    </message>
    <message>
      <source>Draw a card first.</source>
      <translation>முதலில் ஒரு கார்டு எடுங்கள்.</translation>
    </message>
    <message>
      <source>{card} is not in the hand.</source>
      <translation>{card} கையில் இல்லை.</translation>
    </message>
    <message>
      <source>{card} was just taken from the open pile, so it must stay for this turn.</source>
      <translation>{card} இப்போதுதான் ஓபன் டெக்கில் எடுத்தது; இந்த முறை அதைப் போட முடியாது.</translation>
    </message>
    <message>
      <source>The hand cannot be declared without {card}: all 13 cards must be in melds, with two sequences, one of them pure.</source>
      <translation>{card} வைத்து டிக்ளேர் செய்ய முடியாது: மீதி 13 கார்டும் மெல்டில் இருக்க வேண்டும்; இரண்டு வரிசைகள், அதில் ஒன்று தூய வரிசை வேண்டும்.</translation>
    </message>
    <message>
      <source>Nobody may drop in this deal.</source>
      <translation>இந்த டீலில் யாரும் டிராப் செய்ய முடியாது.</translation>
    </message>
    <message>
      <source>You can drop only before you draw.</source>
      <translation>கார்டு எடுக்கும் முன்தான் டிராப் செய்யலாம்.</translation>
    </message>
    <message>
      <source>You have already drawn. Discard a card.</source>
      <translation>ஏற்கெனவே எடுத்துவிட்டீர்கள். ஒரு கார்டைப் போடுங்கள்.</translation>
    </message>
    <message>
      <source>Void deal: nobody scores</source>
      <translation>டீல் ரத்து: யாருக்கும் பாயிண்ட் இல்லை</translation>
    </message>
    <message>
      <source>You win {points} points</source>
      <translation>{points} பாயிண்ட் வென்றீர்கள்</translation>
    </message>
    <message>
      <source>You dropped, and lose {points} points</source>
      <translation>டிராப்: {points} பாயிண்ட் இழந்தீர்கள்</translation>
    </message>
    <message>
      <source>You lose {points} points</source>
      <translation>{points} பாயிண்ட் இழந்தீர்கள்</translation>
    </message>
    <message>
      <source>The stock's last card was drawn, and neither player declared.</source>
      <translation>மூடிய டெக் தீர்ந்தது; இருவரும் டிக்ளேர் செய்யவில்லை.</translation>
    </message>
    <message>
      <source>A drop after drawing costs {price}, whatever the cards.</source>
      <translation>கார்டு எடுத்த பின் டிராப் செய்தால், கை எதுவானாலும் இழப்பு {price}.</translation>
    </message>
    <message>
      <source>A drop before the first draw costs {price}, whatever the cards.</source>
      <translation>முதல் கார்டு எடுக்கும் முன் டிராப் செய்தால், கை எதுவானாலும் இழப்பு {price}.</translation>
    </message>
    <message>
      <source>No pure sequence, so all 13 cards count.</source>
      <translation>தூய வரிசை இல்லை; 13 கார்டும் கணக்கில் வரும்.</translation>
    </message>
    <message>
      <source>Scored with one pure sequence and no second: only that sequence is free.</source>
      <translation>ஒரு தூய வரிசையுடன், இரண்டாவது இல்லாமல் கணக்கிட்டது: அந்த வரிசைக்கு மட்டும் பாயிண்ட் இல்லை.</translation>
    </message>
    <message>
      <source>A pure sequence and a second sequence, so every meld is free: only loose cards count.</source>
      <translation>தூய வரிசையும் இரண்டாவது வரிசையும் உள்ளதால் மெல்டுகளுக்குப் பாயிண்ட் இல்லை: உதிரி மட்டுமே கணக்கு.</translation>
    </message>
    <message>
      <source>{total}, capped at {cap}</source>
      <translation>{total}, வரம்பு {cap}</translation>
    </message>
    <message>
      <source>Your penalty: {total}</source>
      <translation>உங்கள் அபராதம்: {total}</translation>
    </message>
    <message>
      <source>The computer's penalty: {total}</source>
      <translation>கணினியின் அபராதம்: {total}</translation>
    </message>
    <message>
      <source>Joker</source>
      <translation>ஜோக்கர்</translation>
    </message>
    <message>
      <source>Reviewing your deals. Left: {count}</source>
      <translation>உங்கள் டீல்களை அலசுகிறது. மீதம்: {count}</translation>
    </message>
    <message>
      <source>Looking for mistakes in your deals…</source>
      <translation>உங்கள் டீல்களில் தவறுகளைத் தேடுகிறது…</translation>
    </message>
    <message>
      <source>Deals that could not be reviewed: {count}.</source>
      <translation>அலச முடியாத டீல்கள்: {count}.</translation>
    </message>
    <message>
      <source>{card}, {count} unseen</source>
      <translation>{card}, பார்க்காதவை {count}</translation>
    </message>
    <message numerus="yes">
      <source>{count} drops left</source>
      <translation>
        <numerusform>{count} டிராப் மீதி</numerusform>
        <numerusform>{count} டிராப் மீதி</numerusform>
      </translation>
    </message>
    <message>
      <source>No drop left</source>
      <translation>டிராப் இல்லை</translation>
    </message>
    <message>
      <source>Tie-break</source>
      <translation>டை-பிரேக்</translation>
    </message>
    <message>
      <source>Deal {number} of {deals}</source>
      <translation>டீல் {number}/{deals}</translation>
    </message>
    <message>
      <source>Deal {count}</source>
      <translation>டீல் {count}</translation>
    </message>
    <message>
      <source>Out</source>
      <translation>அவுட்</translation>
    </message>
    <message>
      <source>Dropped for {price}</source>
      <translation>டிராப்: {price}</translation>
    </message>
    <message>
      <source>Wrong show</source>
      <translation>ராங் ஷோ</translation>
    </message>
    <message>
      <source>Took {card}</source>
      <translation>{card} எடுத்தது</translation>
    </message>
    <message>
      <source>Drew</source>
      <translation>எடுத்தது</translation>
    </message>
    <message>
      <source>Took {card}, threw its twin</source>
      <translation>{card} எடுத்து {card} போட்டது</translation>
    </message>
    <message>
      <source>Took {taken}, threw {card}</source>
      <translation>+{taken}  −{card}</translation>
    </message>
    <message>
      <source>Threw {card}</source>
      <translation>{card} போட்டது</translation>
    </message>
    <message>
      <source>Plays like an expert, with no habits to use.</source>
      <translation>நிபுணர் போல ஆடும்; உங்களுக்குச் சாதகமான பழக்கம் எதுவும் இல்லை.</translation>
    </message>
    <message>
      <source>Has a habit. Watch for it, or see it here after {count} deals.</source>
      <translation>இதற்கு ஒரு பழக்கம் உண்டு. கவனியுங்கள், அல்லது {count} டீலுக்குப் பின் இங்கே பாருங்கள்.</translation>
    </message>
    <message>
      <source>Drops readily, even with hands that others would play.</source>
      <translation>மற்றவர்கள் ஆடும் கைகளைக்கூட உடனே டிராப் செய்யும்.</translation>
    </message>
    <message>
      <source>Never drops, and so often pays in full.</source>
      <translation>டிராப் செய்யவே செய்யாது; அதனால் அடிக்கடி முழுதாக இழக்கும்.</translation>
    </message>
    <message>
      <source>Lives off the open pile, and so shows you much of the hand.</source>
      <translation>ஓபன் டெக்கையே நம்பி ஆடும்; அதனால் அதன் கை பெரும்பாலும் தெரிந்துவிடும்.</translation>
    </message>
    <message>
      <source>Clings to high cards early on, so a quick show costs it dearly.</source>
      <translation>ஆரம்பத்தில் பெரிய கார்டுகளை விடாது; வேறொருவர் சீக்கிரம் ஷோ செய்தால் அதற்குப் பெரும் இழப்பு.</translation>
    </message>
    <message>
      <source>Watches what the next player takes, and holds back cards near it.</source>
      <translation>அடுத்தவர் எடுப்பதைக் கவனித்து, அதனுடன் சேரும் கார்டுகளைப் போடாது.</translation>
    </message>
    <message>
      <source>You have not finished a deal together yet.</source>
      <translation>இன்னும் சேர்ந்து ஒரு டீலும் முடிக்கவில்லை.</translation>
    </message>
    <message>
      <source>Deals together: {deals}
Won by you: {won} · by {name}: {lost}</source>
      <translation>சேர்ந்து ஆடிய டீல்கள்: {deals}
வெற்றி: நீங்கள் {won} · {name} {lost}</translation>
    </message>
    <message>
      <source>You made no move in that deal.</source>
      <translation>அந்த டீலில் நீங்கள் மூவ் எதுவும் செய்யவில்லை.</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>தேதி</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>ஆட்டம்</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>நிலை</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>முடிவு</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>பாயிண்ட்</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>குறிப்பு</translation>
    </message>
    <message>
      <source>Classic</source>
      <translation>கிளாசிக்</translation>
    </message>
    <message>
      <source>On the table</source>
      <translation>நடக்கிறது</translation>
    </message>
    <message>
      <source>practice</source>
      <translation>பயிற்சி</translation>
    </message>
    <message>
      <source>coached</source>
      <translation>உதவியுடன்</translation>
    </message>
    <message>
      <source>rejoined</source>
      <translation>மீண்டும் சேர்ந்தது</translation>
    </message>
    <message>
      <source>counts as a drop</source>
      <translation>டிராப் ஆகக் கணக்கு</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>காத்திருப்பு</translation>
    </message>
    <message>
      <source>Seats: {seats} · Deals: {deals}</source>
      <translation>இருக்கைகள்: {seats} · டீல்கள்: {deals}</translation>
    </message>
    <message>
      <source>Deal {number} · Turns: {turns}</source>
      <translation>டீல் {number} · முறைகள்: {turns}</translation>
    </message>
    <message>
      <source>Reviewing…</source>
      <translation>அலசுகிறது…</translation>
    </message>
    <message>
      <source>Turn {turn} · {grade}: your chance in the match fell from {better} to {worse}</source>
      <translation>முறை {turn} · {grade}: மேட்ச் வாய்ப்பு {better}-இலிருந்து {worse} ஆனது</translation>
    </message>
    <message>
      <source>Turn {turn} · A sound way to play on</source>
      <translation>முறை {turn} · தொடர்ந்து ஆடினால், இது சரியான மூவ்</translation>
    </message>
    <message>
      <source>Turn {turn} · You made the best move</source>
      <translation>முறை {turn} · பெஸ்ட் மூவ் செய்தீர்கள்</translation>
    </message>
    <message>
      <source>Turn {turn} · A good move, too close to the best to call</source>
      <translation>முறை {turn} · நல்ல மூவ்; கிட்டத்தட்ட பெஸ்ட்</translation>
    </message>
    <message>
      <source>Turn {turn} · {grade}: {points} points lost</source>
      <translation>முறை {turn} · {grade}: {points} பாயிண்ட் இழப்பு</translation>
    </message>
    <message>
      <source>Luck of the deal</source>
      <translation>டீல் அதிர்ஷ்டம்</translation>
    </message>
    <message>
      <source>Your decisions</source>
      <translation>உங்கள் மூவ்கள்</translation>
    </message>
    <message>
      <source>Luck of the draws</source>
      <translation>எடுத்ததில் அதிர்ஷ்டம்</translation>
    </message>
    <message>
      <source>Expected points across the deal</source>
      <translation>டீலின் போக்கில் எதிர்பார்த்த பாயிண்ட்</translation>
    </message>
    <message>
      <source>The draws, and the others' play</source>
      <translation>எடுத்தவை, பிறர் ஆட்டம்</translation>
    </message>
    <message>
      <source>How the others fared</source>
      <translation>மற்றவர் ஸ்கோர்</translation>
    </message>
    <message>
      <source>Before the deal</source>
      <translation>டீலுக்கு முன்</translation>
    </message>
    <message>
      <source>The cards dealt</source>
      <translation>வந்த கார்டுகள்</translation>
    </message>
    <message>
      <source>After the deal</source>
      <translation>டீலுக்குப் பின்</translation>
    </message>
    <message>
      <source>Your chance of winning the match, in %</source>
      <translation>மேட்சை வெல்லும் வாய்ப்பு (%)</translation>
    </message>
    <message>
      <source>Loose: {cards}</source>
      <translation>உதிரி: {cards}</translation>
    </message>
    <message>
      <source>Points: {points}</source>
      <translation>பாயிண்ட்: {points}</translation>
    </message>
    <message>
      <source>Points: {points}. Total: {total}</source>
      <translation>பாயிண்ட்: {points}. மொத்தம்: {total}</translation>
    </message>
    <message>
      <source>Drew {card}</source>
      <translation>{card} எடுத்தது</translation>
    </message>
    <message>
      <source>Declared</source>
      <translation>டிக்ளேர்</translation>
    </message>
    <message>
      <source>Last in the deal</source>
      <translation>எஞ்சியவர்</translation>
    </message>
    <message>
      <source>Middle drop</source>
      <translation>மிடில் டிராப்</translation>
    </message>
    <message>
      <source>First drop</source>
      <translation>முதல் டிராப்</translation>
    </message>
    <message>
      <source>Still playing</source>
      <translation>ஆட்டத்தில்</translation>
    </message>
    <message>
      <source>A loser pays at least {price}</source>
      <translation>குறைந்தபட்ச இழப்பு {price}</translation>
    </message>
    <message>
      <source>No turn: half of {points}</source>
      <translation>ஆடவில்லை: {points}-இல் பாதி</translation>
    </message>
    <message>
      <source>No pure sequence</source>
      <translation>தூய வரிசை இல்லை</translation>
    </message>
    <message>
      <source>No second sequence</source>
      <translation>2-வது வரிசை இல்லை</translation>
    </message>
    <message>
      <source>You win the deal</source>
      <translation>இந்த டீலில் வென்றீர்கள்</translation>
    </message>
    <message>
      <source>{name} wins the deal</source>
      <translation>{name} டீலை வென்றது</translation>
    </message>
    <message>
      <source>The stock ran out for the last time, and nobody declared.</source>
      <translation>மூடிய டெக் கடைசி முறையாகத் தீர்ந்தது; யாரும் டிக்ளேர் செய்யவில்லை.</translation>
    </message>
    <message>
      <source>You are out, on {total}</source>
      <translation>{total} உடன் நீங்கள் அவுட்</translation>
    </message>
    <message>
      <source>You win the deal, and the match</source>
      <translation>டீலையும் மேட்சையும் வென்றீர்கள்</translation>
    </message>
    <message>
      <source>You win the deal: {points}</source>
      <translation>டீலை வென்றீர்கள்: {points}</translation>
    </message>
    <message>
      <source>{name} is out</source>
      <translation>{name} அவுட்</translation>
    </message>
    <message>
      <source>{count} players are out</source>
      <translation>{count} பேர் அவுட்</translation>
    </message>
    <message>
      <source>The leaders are level, so one more deal between them decides.</source>
      <translation>முதலிடத்தில் சமநிலை; அவர்களுக்குள் இன்னொரு டீல் முடிவு செய்யும்.</translation>
    </message>
    <message>
      <source>That was the last deal.</source>
      <translation>அதுதான் கடைசி டீல்.</translation>
    </message>
    <message>
      <source>Your show was wrong: {reason}.</source>
      <translation>நீங்கள் செய்தது ராங் ஷோ: {reason}.</translation>
    </message>
    <message>
      <source>Your cards made a declaration, but your groups did not. A real table would have charged you {price}.</source>
      <translation>உங்கள் கார்டுகள் டிக்ளேருக்குச் சரி; ஆனால் குரூப்கள் சரியில்லை. நிஜ டேபிளில் {price} இழந்திருப்பீர்கள்.</translation>
    </message>
    <message>
      <source>You may rejoin once.</source>
      <translation>ஒரு முறை மீண்டும் சேரலாம்.</translation>
    </message>
    <message>
      <source>You may rejoin once. Your statistics will still say {place}.</source>
      <translation>ஒரு முறை மீண்டும் சேரலாம். புள்ளிவிவரத்தில் {place} இடம் என்றே இருக்கும்.</translation>
    </message>
    <message>
      <source>You finish {place}.</source>
      <translation>உங்களுக்கு {place} இடம்.</translation>
    </message>
    <message>
      <source>You get up {place}, on {total}</source>
      <translation>{total} உடன், {place} இடத்தில் எழுந்தீர்கள்</translation>
    </message>
    <message>
      <source>That includes {price} for the deal that you left.</source>
      <translation>பாதியில் விட்ட டீலுக்கான {price} இதில் அடங்கும்.</translation>
    </message>
    <message>
      <source>You win the match</source>
      <translation>மேட்சை வென்றீர்கள்</translation>
    </message>
    <message>
      <source>{name} wins the match</source>
      <translation>{name} மேட்சை வென்றது</translation>
    </message>
    <message>
      <source>You rejoined, so your statistics say {place}.</source>
      <translation>மீண்டும் சேர்ந்ததால், புள்ளிவிவரத்தில் {place} இடம்.</translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation>ஆரம்பம்</translation>
    </message>
    <message>
      <source>Casual</source>
      <translation>சாதாரணம்</translation>
    </message>
    <message>
      <source>Strong</source>
      <translation>வல்லவர்</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>நிபுணர்</translation>
    </message>
    <message>
      <source>Mixed</source>
      <translation>கலவை</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>வெற்றி</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>தோல்வி</translation>
    </message>
    <message>
      <source>Dropped</source>
      <translation>டிராப்</translation>
    </message>
    <message>
      <source>Void</source>
      <translation>ரத்து</translation>
    </message>
    <message>
      <source>Abandoned</source>
      <translation>கைவிட்டது</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>பாதியில்</translation>
    </message>
    <message>
      <source>ace</source>
      <translation>ஏஸ்</translation>
    </message>
    <message>
      <source>jack</source>
      <translation>ஜாக்கி</translation>
    </message>
    <message>
      <source>queen</source>
      <translation>ராணி</translation>
    </message>
    <message>
      <source>king</source>
      <translation>ராஜா</translation>
    </message>
    <message>
      <source>spades</source>
      <translation>ஸ்பேடு</translation>
    </message>
    <message>
      <source>hearts</source>
      <translation>ஹார்ட்</translation>
    </message>
    <message>
      <source>clubs</source>
      <translation>கிளாவர்</translation>
    </message>
    <message>
      <source>diamonds</source>
      <translation>டைமண்ட்</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <translation>{suit} {rank}</translation>
    </message>
    <message>
      <source>Sequence</source>
      <translation>வரிசை</translation>
    </message>
    <message>
      <source>Set</source>
      <translation>செட்</translation>
    </message>
    <message>
      <source>{points} points</source>
      <translation>{points} பாயிண்ட்</translation>
    </message>
    <message>
      <source>needs a pure sequence</source>
      <translation>தூய வரிசை தேவை</translation>
    </message>
    <message>
      <source>needs a 2nd sequence</source>
      <translation>2-வது வரிசை தேவை</translation>
    </message>
    <message>
      <source>Computer</source>
      <translation>கணினி</translation>
    </message>
    <message>
      <source>1st</source>
      <translation>1-வது</translation>
    </message>
    <message>
      <source>2nd</source>
      <translation>2-வது</translation>
    </message>
    <message>
      <source>3rd</source>
      <translation>3-வது</translation>
    </message>
    <message>
      <source>4th</source>
      <translation>4-வது</translation>
    </message>
    <message>
      <source>5th</source>
      <translation>5-வது</translation>
    </message>
    <message>
      <source>6th</source>
      <translation>6-வது</translation>
    </message>
    <message>
      <source>{place} of {seats}</source>
      <translation>{seats} பேரில் {place}</translation>
    </message>
    <message>
      <source>Pool {limit}</source>
      <translation>Pool {limit}</translation>
    </message>
    <message>
      <source>{count} Deals</source>
      <translation>{count} டீல்ஸ்</translation>
    </message>
    <message>
      <source>Points table</source>
      <translation>பாயிண்ட்ஸ் டேபிள்</translation>
    </message>
    <message>
      <source>Points, one deal</source>
      <translation>பாயிண்ட்ஸ், ஒரு டீல்</translation>
    </message>
    <message>
      <source>The open pile was shuffled into a new stock</source>
      <translation>ஓபன் டெக் கலைக்கப்பட்டு மூடிய டெக் ஆனது</translation>
    </message>
    <message>
      <source>You made a wrong show</source>
      <translation>ராங் ஷோ செய்தீர்கள்</translation>
    </message>
    <message>
      <source>{name} drew from the stock</source>
      <translation>{name} மூடிய டெக்கில் எடுத்தது</translation>
    </message>
    <message>
      <source>{name} took {card}</source>
      <translation>{name} {card} எடுத்தது</translation>
    </message>
    <message>
      <source>{name} discarded {card}</source>
      <translation>{name} {card} போட்டது</translation>
    </message>
    <message>
      <source>{name} declared with {card}</source>
      <translation>{name} {card} வைத்து டிக்ளேர் செய்தது</translation>
    </message>
    <message>
      <source>{name} dropped</source>
      <translation>{name} டிராப் செய்தது</translation>
    </message>
    <message>
      <source>{name} made a wrong show</source>
      <translation>{name} ராங் ஷோ செய்தது</translation>
    </message>
    <message>
      <source>The deal is over</source>
      <translation>டீல் முடிந்தது</translation>
    </message>
    <message>
      <source>A wrong show: {reason}</source>
      <translation>ராங் ஷோ: {reason}</translation>
    </message>
    <message>
      <source>You are out of the match. Watch, or press Skip</source>
      <translation>மேட்சில் அவுட். பாருங்கள், அல்லது “ஸ்கிப்”</translation>
    </message>
    <message>
      <source>You dropped. Watch, or press Skip</source>
      <translation>டிராப் ஆனது. பாருங்கள், அல்லது “ஸ்கிப்”</translation>
    </message>
    <message>
      <source>{name} is playing</source>
      <translation>{name} ஆடுகிறது</translation>
    </message>
    <message>
      <source>{name} is playing. Click the table to hurry</source>
      <translation>{name} ஆடுகிறது. விரைவாக்க டேபிளில் கிளிக்</translation>
    </message>
    <message>
      <source>The computer's turn</source>
      <translation>கணினியின் முறை</translation>
    </message>
    <message>
      <source>The computer's turn. You can sort your cards meanwhile</source>
      <translation>கணினியின் முறை. அதுவரை அடுக்கலாம்</translation>
    </message>
    <message>
      <source>Your turn: draw from the stock. A discarded wild cannot be taken</source>
      <translation>மூடிய டெக்கில் எடுங்கள். போட்ட ஜோக்கர் கிடைக்காது</translation>
    </message>
    <message>
      <source>Your turn: draw. One card is left, and after it the deal is void</source>
      <translation>எடுங்கள். ஒரே கார்டு மீதி; பிறகு டீல் ரத்து</translation>
    </message>
    <message>
      <source>Your turn: draw</source>
      <translation>உங்கள் முறை: எடுங்கள்</translation>
    </message>
    <message>
      <source>Your turn: draw from the stock or the open pile</source>
      <translation>உங்கள் முறை: மூடிய டெக் / ஓபன் டெக்கில் எடுங்கள்</translation>
    </message>
    <message>
      <source>You can win! Drag a card marked “Win” to Finish, or press Declare</source>
      <translation>வெல்லலாம்! வெற்றி (✓) கார்டை ஃபினிஷுக்கு இழுங்கள் / “டிக்ளேர்”</translation>
    </message>
    <message>
      <source>Your turn: the stock is empty, so your discard makes the deal void</source>
      <translation>உங்கள் முறை: மூடிய டெக் காலி; போட்டால் டீல் ரத்து</translation>
    </message>
    <message>
      <source>Your turn: discard</source>
      <translation>உங்கள் முறை: போடுங்கள்</translation>
    </message>
    <message>
      <source>Your turn: drag a card to the open pile, or select it and press Discard</source>
      <translation>கார்டை ஓபன் டெக்கிற்கு இழுங்கள், அல்லது தேர்ந்து “போடு”</translation>
    </message>
    <message>
      <source>Penalty: {price}, half of {full}</source>
      <translation>அபராதம்: {price} ({full}-இல் பாதி)</translation>
    </message>
    <message>
      <source>Penalty: {price}, if regrouped</source>
      <translation>அபராதம்: {price} (அடுக்கினால்)</translation>
    </message>
    <message>
      <source>Penalty: {price}</source>
      <translation>அபராதம்: {price}</translation>
    </message>
    <message>
      <source>Today: {points}</source>
      <translation>இன்று: {points}</translation>
    </message>
    <message>
      <source>Pools won: {won} of {pools}</source>
      <translation>வென்ற Pool: {won}/{pools}</translation>
    </message>
    <message>
      <source>Match {number}</source>
      <translation>மேட்ச் {number}</translation>
    </message>
    <message>
      <source>Deal {number}</source>
      <translation>டீல் {number}</translation>
    </message>
    <message>
      <source>Indian Rummy</source>
      <translation>இந்தியன் ரம்மி</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>கற்க</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>பயிற்சி</translation>
    </message>
    <message>
      <source>There is no player called {name}. Choose from {names}.</source>
      <translation>{name} என்ற ஆட்டக்காரர் இல்லை. இவற்றில் தேர்ந்தெடுங்கள்: {names}.</translation>
    </message>
    <message>
      <source>there is no pure sequence</source>
      <translation>தூய வரிசை இல்லை</translation>
    </message>
    <message>
      <source>there is no second sequence</source>
      <translation>இரண்டாவது வரிசை இல்லை</translation>
    </message>
    <message>
      <source>{cards} could not be melded</source>
      <translation>{cards} மெல்டில் சேரவில்லை</translation>
    </message>
    <message>
      <source>Select only one card.</source>
      <translation>ஒரு கார்டை மட்டும் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
      <source>{card} or {other}? Move back to {card}, or press Escape to unselect it.</source>
      <translation>எது: {card} அல்லது {other}? {card}-க்குத் திரும்புங்கள், அல்லது அதன் தேர்வை நீக்க Escape அழுத்துங்கள்.</translation>
    </message>
    <message>
      <source>Select one card first.</source>
      <translation>முதலில் ஒரு கார்டைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
      <source>Only one card can go. Drag it by itself.</source>
      <translation>ஒரு கார்டுதான் போடலாம். அதை மட்டும் இழுங்கள்.</translation>
    </message>
    <message>
      <source>A new deal means dropping this one. It costs {price} points.</source>
      <translation>புதிய டீல் தொடங்கினால் இது டிராப் ஆகும். {price} பாயிண்ட் இழப்பீர்கள்.</translation>
    </message>
    <message>
      <source>Keep playing</source>
      <translation>தொடர்ந்து ஆடு</translation>
    </message>
    <message>
      <source>Practise from the file</source>
      <translation>ஃபைல் டீலில் பயிற்சி</translation>
    </message>
    <message>
      <source>Resume my deal</source>
      <translation>என் டீலைத் தொடர்</translation>
    </message>
    <message>
      <source>This is your own deal, and it has moved on. Practising marks it as coached.</source>
      <translation>இது உங்கள் டீல்தான்; இதற்கு மேலும் ஆடிவிட்டீர்கள். பயிற்சி செய்தால் “உதவியுடன்” எனக் குறிக்கப்படும்.</translation>
    </message>
    <message>
      <source>That result stands. Go back in a practice copy? Your match waits, marked as coached.</source>
      <translation>அந்த முடிவு மாறாது. பயிற்சி நகலில் பின்னே போகலாமா? உங்கள் மேட்ச் “உதவியுடன்” என்ற குறிப்போடு காத்திருக்கும்.</translation>
    </message>
    <message>
      <source>That deal is over, and its result stands. Go back in a practice copy?</source>
      <translation>அந்த டீல் முடிந்தது; முடிவு மாறாது. பயிற்சி நகலில் பின்னே போகலாமா?</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>பயிற்சி</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>வேண்டாம்</translation>
    </message>
    <message>
      <source>Drop out of this deal? It costs {price} points.</source>
      <translation>இந்த டீலை டிராப் செய்யவா? {price} பாயிண்ட் இழப்பீர்கள்.</translation>
    </message>
    <message>
      <source>Drop out of this deal? It costs {price}, and takes you to {total}.</source>
      <translation>இந்த டீலை டிராப் செய்யவா? இழப்பு {price}; மொத்தம் {total} ஆகும்.</translation>
    </message>
    <message>
      <source>Dropping costs {price} points, and puts you out of the match.</source>
      <translation>டிராப் செய்தால் {price} பாயிண்ட் இழந்து, மேட்சிலிருந்து அவுட் ஆவீர்கள்.</translation>
    </message>
    <message>
      <source>Show your hand? A wrong show costs {price} points.</source>
      <translation>ஷோ செய்யவா? ராங் ஷோ என்றால் {price} பாயிண்ட் இழப்பீர்கள்.</translation>
    </message>
    <message>
      <source>Discard anyway</source>
      <translation>ஆனாலும் போடு</translation>
    </message>
    <message>
      <source>You can win now by declaring. Discard without declaring?</source>
      <translation>இப்போது டிக்ளேர் செய்தால் வெற்றி. டிக்ளேர் செய்யாமல் போடவா?</translation>
    </message>
    <message>
      <source>{card} is wild, and the computer could take it. Discard it?</source>
      <translation>{card} ஒரு ஜோக்கர்; கணினி அதை எடுக்கக்கூடும். போடவா?</translation>
    </message>
    <message>
      <source>{card} is wild. Discard it?</source>
      <translation>{card} ஒரு ஜோக்கர். போடவா?</translation>
    </message>
    <message>
      <source>Keep it</source>
      <translation>இருக்கட்டும்</translation>
    </message>
    <message>
      <source>Keep my move</source>
      <translation>இதே மூவ்</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>காட்டு</translation>
    </message>
    <message>
      <source>Think again</source>
      <translation>மீண்டும் யோசி</translation>
    </message>
    <message>
      <source>The deal on the table is damaged, and cannot be resumed.</source>
      <translation>டேபிளில் உள்ள டீல் சேதமாகியுள்ளது; தொடர முடியாது.</translation>
    </message>
    <message>
      <source>The history cannot be read: {reason}.</source>
      <translation>வரலாற்றைப் படிக்க முடியவில்லை: {reason}.</translation>
    </message>
    <message>
      <source>Finding a position…</source>
      <translation>புதிரைத் தேடுகிறது…</translation>
    </message>
    <message>
      <source>Not quite. You will meet this one again</source>
      <translation>சரியல்ல. இது மீண்டும் வரும்</translation>
    </message>
    <message>
      <source>Right!</source>
      <translation>சரி!</translation>
    </message>
    <message>
      <source>Close enough, but not the best</source>
      <translation>பரவாயில்லை; ஆனால் பெஸ்ட் அல்ல</translation>
    </message>
    <message>
      <source>{right} of {count} right</source>
      <translation>{count}-இல் {right} சரி</translation>
    </message>
    <message>
      <source>From your own play</source>
      <translation>உங்கள் ஆட்டத்திலிருந்து</translation>
    </message>
    <message>
      <source>A fresh position</source>
      <translation>புதிய புதிர்</translation>
    </message>
    <message>
      <source>You have met this one before</source>
      <translation>இதை முன்பே பார்த்துள்ளீர்கள்</translation>
    </message>
    <message>
      <source>Turn {turn}</source>
      <translation>முறை {turn}</translation>
    </message>
    <message>
      <source>Well done. The tempting move was “{move}”. {cost}</source>
      <translation>சபாஷ். ஆசை காட்டிய மூவ் “{move}”. {cost}</translation>
    </message>
    <message>
      <source>You chose “{move}”. {cost}</source>
      <translation>உங்கள் தேர்வு “{move}”. {cost}</translation>
    </message>
    <message>
      <source>None of your own are left for now. These are fresh.</source>
      <translation>உங்கள் ஆட்டத்திலிருந்து இப்போதைக்கு வேறு இல்லை. இவை புதியவை.</translation>
    </message>
    <message>
      <source>Press Next to go on.</source>
      <translation>தொடர, “அடுத்து” அழுத்துங்கள்.</translation>
    </message>
    <message>
      <source>Which card goes?</source>
      <translation>எதைப் போடுவது?</translation>
    </message>
    <message>
      <source>Draw, take or drop?</source>
      <translation>மூடிய டெக்கா, ஓபனா, டிராப்பா?</translation>
    </message>
    <message>
      <source>Draw or take?</source>
      <translation>மூடிய டெக்கா, ஓபனா?</translation>
    </message>
    <message>
      <source>Click cards to select them, then press Group</source>
      <translation>கார்டுகளை கிளிக் செய்து, “குரூப்” அழுத்துங்கள்</translation>
    </message>
    <message>
      <source>Not quite. {why}</source>
      <translation>சரியில்லை. {why}</translation>
    </message>
    <message>
      <source>Give one card as the indicator: the one that sets the wilds.</source>
      <translation>ஜோக்கரைத் தீர்மானிக்கும் கட் கார்டு ஒன்றைக் கொடுங்கள்.</translation>
    </message>
    <message>
      <source>Give one open card: the top of the open pile.</source>
      <translation>ஓபன் டெக்கின் மேலே உள்ள ஓபன் கார்டு ஒன்றைக் கொடுங்கள்.</translation>
    </message>
    <message>
      <source>Stay out</source>
      <translation>சேர மாட்டேன்</translation>
    </message>
    <message>
      <source>Stay out of this Pool? You cannot rejoin later.</source>
      <translation>இந்த Pool-இல் சேர வேண்டாமா? பிறகு மீண்டும் சேர முடியாது.</translation>
    </message>
    <message>
      <source>Back to the match</source>
      <translation>மேட்சுக்குத் திரும்பு</translation>
    </message>
    <message>
      <source>Getting up from the Points table in mid-deal is a drop. It costs {price}.</source>
      <translation>டீலின் நடுவே பாயிண்ட்ஸ் டேபிளை விட்டு எழுந்தால் அது டிராப். இழப்பு {price}.</translation>
    </message>
    <message>
      <source>Get up</source>
      <translation>விலகு</translation>
    </message>
    <message>
      <source>Abandon it</source>
      <translation>கைவிடு</translation>
    </message>
    <message>
      <source>Abandon your unfinished match? It counts as the place where you first went out, and its open deal costs {price}.</source>
      <translation>பாதியில் உள்ள மேட்சைக் கைவிடவா? முதலில் அவுட் ஆன இடமே கணக்கில் வரும்; நடக்கும் டீலுக்கு இழப்பு {price}.</translation>
    </message>
    <message>
      <source>Abandon your unfinished match? It counts as the place where you first went out.</source>
      <translation>பாதியில் உள்ள மேட்சைக் கைவிடவா? முதலில் அவுட் ஆன இடமே கணக்கில் வரும்.</translation>
    </message>
    <message>
      <source>Abandon your unfinished match? It counts as last place, and its open deal costs {price}.</source>
      <translation>பாதியில் உள்ள மேட்சைக் கைவிடவா? கடைசி இடமாகக் கணக்கில் வரும்; நடக்கும் டீலுக்கு இழப்பு {price}.</translation>
    </message>
    <message>
      <source>Abandon your unfinished match? It counts as last place.</source>
      <translation>பாதியில் உள்ள மேட்சைக் கைவிடவா? கடைசி இடமாகக் கணக்கில் வரும்.</translation>
    </message>
    <message>
      <source>Your match waits. The button at the top takes you back.</source>
      <translation>உங்கள் மேட்ச் காத்திருக்கும். மேலே உள்ள பட்டனால் திரும்பலாம்.</translation>
    </message>
    <message>
      <source>Your own deal was waiting, so it comes first.</source>
      <translation>உங்கள் டீல் காத்திருந்ததால், முதலில் அது.</translation>
    </message>
    <message>
      <source>Your own game has these cards, so it now counts as coached.</source>
      <translation>உங்கள் ஆட்டத்திலும் இதே கார்டுகள்; அது இனி “உதவியுடன்” கணக்கில் வரும்.</translation>
    </message>
    <message>
      <source>Your move is taken back. This deal now counts as coached.</source>
      <translation>உங்கள் மூவ் வாபஸ் ஆனது. இந்த டீல் இனி “உதவியுடன்” கணக்கில் வரும்.</translation>
    </message>
    <message>
      <source>The result stands. From here on, this is practice.</source>
      <translation>முடிவு மாறாது. இனி இது பயிற்சி.</translation>
    </message>
    <message>
      <source>Your draw is taken back. You have seen a card, so a drop must wait for your next turn.</source>
      <translation>எடுத்தது வாபஸ் ஆனது. கார்டைப் பார்த்துவிட்டதால், டிராப் அடுத்த முறைதான்.</translation>
    </message>
    <message>
      <source>This level is for Classic. A match keeps its own.</source>
      <translation>இந்த நிலை கிளாசிக் ஆட்டத்துக்கு. மேட்சின் நிலை மாறாது.</translation>
    </message>
    <message>
      <source>The new level starts with the next deal.</source>
      <translation>புதிய நிலை அடுத்த டீலில் தொடங்கும்.</translation>
    </message>
    <message>
      <source>Your cards now stay where you put them. See the Hand menu.</source>
      <translation>கார்டுகள் இனி வைத்த இடத்திலேயே இருக்கும். “கை” மெனுவைப் பாருங்கள்.</translation>
    </message>
    <message>
      <source>No backup could be made: {reason}.</source>
      <translation>பேக்கப் எடுக்க முடியவில்லை: {reason}.</translation>
    </message>
    <message>
      <source>{file} cannot be opened. {reason}</source>
      <translation>{file}-ஐத் திறக்க முடியவில்லை. {reason}</translation>
    </message>
    <message>
      <source>{file} cannot be saved. {reason}</source>
      <translation>{file}-ஐச் சேமிக்க முடியவில்லை. {reason}</translation>
    </message>
    <message>
      <source>It is a folder, a pipe or a device, and not a file.</source>
      <translation>இது ஃபைல் அல்ல; ஃபோல்டர், பைப் அல்லது சாதனம்.</translation>
    </message>
    <message>
      <source>There is no such file.</source>
      <translation>அப்படி ஒரு ஃபைல் இல்லை.</translation>
    </message>
    <message>
      <source>It has {count} moves, and the limit is {most}.</source>
      <translation>இதில் {count} மூவ்கள் உள்ளன; வரம்பு {most}.</translation>
    </message>
    <message>
      <source>It is over 1 MB, far too large for a saved deal.</source>
      <translation>இது 1 MB-க்கு மேல் உள்ளது; சேமித்த டீல் இவ்வளவு பெரிதாக இருக்காது.</translation>
    </message>
    <message>
      <source>It cannot be read: {cause}.</source>
      <translation>இதைப் படிக்க முடியவில்லை: {cause}.</translation>
    </message>
    <message>
      <source>It is empty.</source>
      <translation>இது காலியாக உள்ளது.</translation>
    </message>
    <message>
      <source>It is damaged or cut short at line {line}, or is not a saved deal.</source>
      <translation>இது வரி {line}-இல் சேதமாகியோ துண்டாகியோ உள்ளது; அல்லது சேமித்த டீலே அல்ல.</translation>
    </message>
    <message>
      <source>It is not UTF-8 text.</source>
      <translation>இது UTF-8 உரை அல்ல.</translation>
    </message>
    <message>
      <source>the saved deals belong to a newer version of the game</source>
      <translation>சேமித்த டீல்கள் கேமின் புதிய பதிப்புக்கு உரியவை</translation>
    </message>
    <message>
      <source>{file} is damaged</source>
      <translation>{file} சேதமாகியுள்ளது</translation>
    </message>
    <message>
      <source>another program has locked {file}</source>
      <translation>வேறொரு புரோகிராம் {file}-ஐப் பூட்டியுள்ளது</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>டிஸ்க்கில் இடம் இல்லை</translation>
    </message>
    <message>
      <source>{file} is a folder</source>
      <translation>{file} ஒரு ஃபோல்டர்</translation>
    </message>
    <message>
      <source>{folder} cannot be written to</source>
      <translation>{folder}-இல் எழுத முடியவில்லை</translation>
    </message>
    <message>
      <source>{file} cannot be used ({reason})</source>
      <translation>{file}-ஐப் பயன்படுத்த முடியவில்லை ({reason})</translation>
    </message>
    <message>
      <source>Damaged drills left out: {count}.</source>
      <translation>சேதத்தால் விடுபட்ட புதிர்கள்: {count}.</translation>
    </message>
    <message>
      <source>The file of saved deals was damaged. Deals recovered from it: {read}. From backups: {restored}. Any others are lost.

The damaged file is kept here: {path}</source>
      <translation>சேமித்த டீல்களின் ஃபைல் சேதமானது. அதிலிருந்து மீட்ட டீல்கள்: {read}. பேக்கப்பிலிருந்து: {restored}. மற்றவை இருந்தால் போய்விட்டன.

சேதமான ஃபைல் இங்கே உள்ளது: {path}</translation>
    </message>
    <message>
      <source>That deal is damaged, and cannot be opened.</source>
      <translation>அந்த டீல் சேதமாகியுள்ளது; திறக்க முடியாது.</translation>
    </message>
    <message>
      <source>The history cannot be cleared: {reason}.</source>
      <translation>வரலாற்றை அழிக்க முடியவில்லை: {reason}.</translation>
    </message>
    <message>
      <source>Damaged deals left out of the history: {count}.</source>
      <translation>சேதத்தால் வரலாற்றில் விடுபட்ட டீல்கள்: {count}.</translation>
    </message>
    <message>
      <source>it is the game's own store</source>
      <translation>அது கேமின் சொந்தச் சேமிப்பு ஃபைல்</translation>
    </message>
    <message>
      <source>The history cannot be exported: {reason}.</source>
      <translation>வரலாற்றை எக்ஸ்போர்ட் செய்ய முடியவில்லை: {reason}.</translation>
    </message>
    <message>
      <source>The history cannot be imported: {reason}.</source>
      <translation>வரலாற்றை இம்போர்ட் செய்ய முடியவில்லை: {reason}.</translation>
    </message>
    <message>
      <source>It was saved by a newer version of the game. Update to open it.</source>
      <translation>இது கேமின் புதிய பதிப்பில் சேமித்தது. திறக்க, கேமை அப்டேட் செய்யுங்கள்.</translation>
    </message>
    <message>
      <source>It is damaged, or is not an exported history.</source>
      <translation>இது சேதமாகியுள்ளது; அல்லது எக்ஸ்போர்ட் செய்த வரலாறு அல்ல.</translation>
    </message>
    <message>
      <source>About</source>
      <translation>கேம் பற்றி</translation>
    </message>
    <message>
      <source>13-card Indian Rummy. The game makes no network connection.</source>
      <translation>13 கார்டு இந்தியன் ரம்மி. இந்த கேம் எந்த நெட்வொர்க்குடனும் இணைவதில்லை.</translation>
    </message>
    <message>
      <source>Built with Qt {version} and PySide6, under the LGPL v3.</source>
      <translation>LGPL v3 உரிமத்தின் கீழ் Qt {version}, PySide6 கொண்டு உருவானது.</translation>
    </message>
    <message>
      <source>A model made the translations, and no native speaker has read them.</source>
      <translation>மொழிபெயர்ப்புகளை ஒரு AI மாடல் செய்தது; தாய்மொழியாகப் பேசுபவர் யாரும் அவற்றைப் படிக்கவில்லை.</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>உரிமங்கள்</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>மூடு</translation>
    </message>
    <message>
      <source>Saved as {file}</source>
      <translation>{file} எனச் சேமிக்கப்பட்டது</translation>
    </message>
    <message>
      <source>Open a deal</source>
      <translation>டீலைத் திற</translation>
    </message>
    <message>
      <source>Rummy deals</source>
      <translation>ரம்மி டீல்கள்</translation>
    </message>
    <message>
      <source>Save this deal</source>
      <translation>இந்த டீலைச் சேமி</translation>
    </message>
    <message>
      <source>Export the history</source>
      <translation>வரலாறு எக்ஸ்போர்ட்</translation>
    </message>
    <message>
      <source>Rummy histories</source>
      <translation>ரம்மி வரலாறுகள்</translation>
    </message>
    <message>
      <source>Import a history</source>
      <translation>வரலாறு இம்போர்ட்</translation>
    </message>
    <message>
      <source>Deals and matches exported to {file}: {count}.</source>
      <translation>{file}-க்கு எக்ஸ்போர்ட் ஆன டீல்களும் மேட்ச்களும்: {count}.</translation>
    </message>
    <message>
      <source>Play a deal by number</source>
      <translation>டீல் எண்ணால் ஆடு</translation>
    </message>
    <message>
      <source>The deal's number. It is practice, and does not count.</source>
      <translation>டீலின் எண். இது பயிற்சி; கணக்கில் வராது.</translation>
    </message>
    <message>
      <source>Copied the number {number}</source>
      <translation>எண் {number} காப்பி ஆனது</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>எல்லா ஃபைல்களும்</translation>
    </message>
    <message>
      <source>Still to be finished: {count}. The history can resume them.</source>
      <translation>இன்னும் முடிக்க வேண்டியவை: {count}. வரலாற்றிலிருந்து தொடரலாம்.</translation>
    </message>
    <message>
      <source>Played further in the file, and updated: {count}.</source>
      <translation>ஃபைலில் மேலும் ஆடியிருந்ததால் புதுப்பித்தவை: {count}.</translation>
    </message>
    <message>
      <source>{names}: played on both computers. The file's copy counts.</source>
      <translation>{names}: இரு கணினியிலும் ஆடியது. ஃபைலில் உள்ளதே கணக்கில் வரும்.</translation>
    </message>
    <message>
      <source>{names}: played on both computers. The copy here counts.</source>
      <translation>{names}: இரு கணினியிலும் ஆடியது. இங்கே உள்ளதே கணக்கில் வரும்.</translation>
    </message>
    <message>
      <source>A result stands, and otherwise the later play counts. The other copy is kept in the history as practice.</source>
      <translation>முடிவு வந்திருந்தால் அது மாறாது; இல்லையெனில் பிந்தைய ஆட்டமே கணக்கில் வரும். மற்ற நகல் வரலாற்றில் பயிற்சியாக இருக்கும்.</translation>
    </message>
    <message>
      <source>Your table now shows what the file had.</source>
      <translation>ஃபைலில் இருந்தது இப்போது உங்கள் டேபிளில் உள்ளது.</translation>
    </message>
    <message>
      <source>Deals and matches added to the history: {count}.</source>
      <translation>வரலாற்றில் சேர்த்த டீல்களும் மேட்ச்களும்: {count}.</translation>
    </message>
    <message>
      <source>Something went wrong inside the game. You can carry on playing.

The details are in this file: {path}</source>
      <translation>கேமில் ஏதோ பிழை ஏற்பட்டது. நீங்கள் தொடர்ந்து ஆடலாம்.

விவரங்கள் இந்த ஃபைலில் உள்ளன: {path}</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>ஆடுவது எப்படி</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>பொருளடக்கம்</translation>
    </message>
    <message>
      <source>History and statistics</source>
      <translation>வரலாறு, புள்ளிவிவரம்</translation>
    </message>
    <message>
      <source>History</source>
      <translation>வரலாறு</translation>
    </message>
    <message>
      <source>Classic statistics</source>
      <translation>கிளாசிக் விவரம்</translation>
    </message>
    <message>
      <source>Match statistics</source>
      <translation>மேட்ச் விவரம்</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>தொடர்</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>ஸ்கோர்</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>ரீப்ளே</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>அலசல்</translation>
    </message>
    <message>
      <source>Play it again</source>
      <translation>மீண்டும் ஆடு</translation>
    </message>
    <message>
      <source>Clear the history…</source>
      <translation>வரலாற்றை அழி…</translation>
    </message>
    <message>
      <source>Reading the history…</source>
      <translation>வரலாற்றைப் படிக்கிறது…</translation>
    </message>
    <message>
      <source>Delete every past deal and all statistics? This cannot be undone.</source>
      <translation>பழைய டீல்கள், புள்ளிவிவரம் எல்லாவற்றையும் அழிக்கவா? திரும்பப் பெற முடியாது.</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>அழி</translation>
    </message>
    <message>
      <source>New match</source>
      <translation>புதிய மேட்ச்</translation>
    </message>
    <message>
      <source>Optional</source>
      <translation>விரும்பினால்</translation>
    </message>
    <message>
      <source>Judge my own hand</source>
      <translation>நானே சரிபார்க்கிறேன்</translation>
    </message>
    <message>
      <source>As at a real table: no labels, Arrange, penalty, list of discards or Hint button. You may show any hand, and a wrong show costs {price}.</source>
      <translation>நிஜ டேபிள் போல: லேபிள், அபராதம், போட்டவற்றின் பட்டியல், “அடுக்கு”, “ஹிண்ட்” எதுவும் இல்லை. எந்தக் கையையும் ஷோ செய்யலாம்; ராங் ஷோவுக்கு இழப்பு {price}.</translation>
    </message>
    <message>
      <source>Seats</source>
      <translation>இருக்கை</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>பெயர்</translation>
    </message>
    <message>
      <source>Matches use Club rules: anyone may drop, a discarded wild cannot be taken, and an empty stock is refilled.</source>
      <translation>மேட்சில் கிளப் விதிகள்: யார் வேண்டுமானாலும் டிராப் செய்யலாம்; போட்ட ஜோக்கரை எடுக்க முடியாது; மூடிய டெக் தீர்ந்தால் நிரப்பப்படும்.</translation>
    </message>
    <message>
      <source>A match's number. It is practice.</source>
      <translation>மேட்சின் எண். இது பயிற்சி.</translation>
    </message>
    <message>
      <source>By number…</source>
      <translation>மேட்ச் எண்…</translation>
    </message>
    <message>
      <source>Sit down</source>
      <translation>தொடங்கு</translation>
    </message>
    <message>
      <source>The losers pay each deal's winner. Stay as long as you like.</source>
      <translation>ஒவ்வொரு டீலிலும் தோற்றவர்கள் வென்றவருக்குக் கொடுப்பர். விரும்பும்வரை ஆடலாம்.</translation>
    </message>
    <message>
      <source>Reach {limit} points and you are out. The last one in wins.</source>
      <translation>{limit} பாயிண்டைத் தொட்டால் அவுட். கடைசிவரை நிற்பவர் வெல்வார்.</translation>
    </message>
    <message>
      <source>Losers pay the winner in chips. Most chips after {count} deals wins.</source>
      <translation>தோற்றவர் வென்றவருக்கு சிப்ஸ் தருவார். {count} டீல் முடிவில் அதிக சிப்ஸ் உள்ளவர் வெல்வார்.</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>மூவ்கள்</translation>
    </message>
    <message>
      <source>The stock, fixed before the first move. Drawn cards are dimmed</source>
      <translation>முதல் மூவுக்கு முன்பே அமைந்த மூடிய டெக். எடுத்தவை மங்கலாக உள்ளன</translation>
    </message>
    <message>
      <source>Open pile, top card last</source>
      <translation>ஓபன் டெக்; மேல் கார்டு கடைசியில்</translation>
    </message>
    <message>
      <source>The computer's hand</source>
      <translation>கணினியின் கை</translation>
    </message>
    <message>
      <source>The expert's hand</source>
      <translation>நிபுணரின் கை</translation>
    </message>
    <message>
      <source>Your hand</source>
      <translation>உங்கள் கை</translation>
    </message>
    <message>
      <source>Indicator: {card}. Wild rank: {rank}</source>
      <translation>கட் கார்டு: {card}. ஜோக்கர் எண்: {rank}</translation>
    </message>
    <message>
      <source>‹ Previous</source>
      <translation>‹ முன்பு</translation>
    </message>
    <message>
      <source>Next ›</source>
      <translation>அடுத்து ›</translation>
    </message>
    <message>
      <source>As dealt</source>
      <translation>தொடக்கம்</translation>
    </message>
    <message>
      <source>‹ Scores</source>
      <translation>‹ ஸ்கோர்</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>மொத்தம்</translation>
    </message>
    <message>
      <source>Today's deal {place}</source>
      <translation>இன்றைய டீல் {place}</translation>
    </message>
    <message>
      <source>Back to my own deal</source>
      <translation>என் டீலுக்கு</translation>
    </message>
    <message>
      <source>Today's deals</source>
      <translation>இன்றைய டீல்கள்</translation>
    </message>
    <message>
      <source>The same five for everyone. Your record is not affected.</source>
      <translation>எல்லாருக்கும் இதே ஐந்து. உங்கள் ரெக்கார்டு மாறாது.</translation>
    </message>
    <message>
      <source>Click your result to see where the expert differs, or its result to watch it play.</source>
      <translation>நிபுணர் எங்கே வேறுபடுகிறார் என்று பார்க்க உங்கள் முடிவையும், அவர் ஆட்டத்தைப் பார்க்க அவர் முடிவையும் கிளிக் செய்யுங்கள்.</translation>
    </message>
    <message>
      <source>* With help</source>
      <translation>* உதவியுடன்</translation>
    </message>
    <message>
      <source>Seen so far</source>
      <translation>பார்த்தவை</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>கோச்</translation>
    </message>
    <message>
      <source>Drills</source>
      <translation>புதிர்கள்</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>அடுத்து</translation>
    </message>
    <message>
      <source>Type them like 4H 5H 6H QS JK, or click them below</source>
      <translation>4H 5H 6H QS JK போல டைப் செய்யுங்கள், அல்லது கீழே கிளிக்</translation>
    </message>
    <message>
      <source>Your cards</source>
      <translation>உங்கள் கை</translation>
    </message>
    <message>
      <source>Wild indicator</source>
      <translation>ஜோக்கர் கட் கார்டு</translation>
    </message>
    <message>
      <source>Open card</source>
      <translation>ஓபன் கார்டு</translation>
    </message>
    <message>
      <source>It is my first turn</source>
      <translation>டீலில் என் முதல் முறை</translation>
    </message>
    <message>
      <source>I have drawn</source>
      <translation>எடுத்துவிட்டேன்</translation>
    </message>
    <message>
      <source>Ask the coach</source>
      <translation>கோச்சிடம் கேள்</translation>
    </message>
    <message>
      <source>‹ Learn</source>
      <translation>‹ கற்க</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>அழி</translation>
    </message>
    <message>
      <source>Remove the last</source>
      <translation>கடைசியை நீக்கு</translation>
    </message>
    <message>
      <source>Set up a hand</source>
      <translation>கார்டுகளை அமை</translation>
    </message>
    <message>
      <source>Your cards: {count} of {wanted}</source>
      <translation>உங்கள் கார்டுகள்: {count}/{wanted}</translation>
    </message>
    <message>
      <source>Now the indicator: the card turned up to set the wilds.</source>
      <translation>இப்போது கட் கார்டு: ஜோக்கரைத் தீர்மானிக்கத் திருப்பி வைப்பது.</translation>
    </message>
    <message>
      <source>Last, the top card of the open pile. Then ask the coach.</source>
      <translation>கடைசியாக, ஓபன் டெக்கின் மேல் கார்டு. பிறகு கோச்சிடம் கேளுங்கள்.</translation>
    </message>
    <message>
      <source>The coach is thinking…</source>
      <translation>கோச் யோசிக்கிறார்…</translation>
    </message>
    <message>
      <source>Change the cards</source>
      <translation>கார்டுகளை மாற்று</translation>
    </message>
    <message>
      <source>Back to the game</source>
      <translation>ஆட்டத்துக்கு</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>பாடங்கள்</translation>
    </message>
    <message>
      <source>Your mistakes: {count}</source>
      <translation>உங்கள் தவறுகள்: {count}</translation>
    </message>
    <message>
      <source>A mix of all</source>
      <translation>எல்லாம் கலந்து</translation>
    </message>
    <message>
      <source>Lesson {lesson} of {lessons} · step {step} of {steps}</source>
      <translation>பாடம் {lesson}/{lessons} · படி {step}/{steps}</translation>
    </message>
    <message>
      <source>Next lesson</source>
      <translation>அடுத்த பாடம்</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>முடிந்தது</translation>
    </message>
    <message>
      <source>Your play</source>
      <translation>உங்கள் ஆட்டம்</translation>
    </message>
    <message>
      <source>A rating needs {least} deals, and you have {count}. Moves after a hint do not count.</source>
      <translation>ரேட்டிங்கிற்கு {least} டீல் தேவை; கணக்கில் வந்தது {count}. ஹிண்ட் பார்த்த பின் செய்த மூவ்கள் கணக்கில் வராது.</translation>
    </message>
    <message>
      <source>Out of 100; likely {low} to {high}. Over {deals} deals, a decision cost you {loss} points.</source>
      <translation>100-க்கு; அநேகமாக {low} முதல் {high}. {deals} டீல்களில், ஒரு மூவுக்கு {loss} பாயிண்ட் இழந்தீர்கள்.</translation>
    </message>
    <message>
      <source>Costs you most: {theme}, {points} points a deal</source>
      <translation>அதிக இழப்பு: {theme}, டீலுக்கு {points} பாயிண்ட்</translation>
    </message>
    <message>
      <source>With the tutor on, a deal counts as coached, and is not rated.</source>
      <translation>டியூட்டர் இயங்கும்போது டீல் “உதவியுடன்” கணக்கில் வரும்; ரேட்டிங் கிடையாது.</translation>
    </message>
    <message>
      <source>Play Classic</source>
      <translation>கிளாசிக் ஆடு</translation>
    </message>
    <message>
      <source>New deal</source>
      <translation>புதிய டீல்</translation>
    </message>
    <message>
      <source>Deals are not being saved: {reason}.</source>
      <translation>டீல்கள் சேமிக்கப்படுவதில்லை: {reason}.</translation>
    </message>
    <message>
      <source>Your latest moves are not saved: {reason}.</source>
      <translation>உங்கள் கடைசி மூவ்கள் சேமிக்கப்படவில்லை: {reason}.</translation>
    </message>
    <message>
      <source>Quit anyway</source>
      <translation>ஆனாலும் வெளியேறு</translation>
    </message>
    <message>
      <source>Save as…</source>
      <translation>பெயரிட்டுச் சேமி…</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>ஆட்டம் (&amp;G)</translation>
    </message>
    <message>
      <source>Deal again</source>
      <translation>புதிய டீல்</translation>
    </message>
    <message>
      <source>New match…</source>
      <translation>புதிய மேட்ச்…</translation>
    </message>
    <message>
      <source>Next deal</source>
      <translation>அடுத்த டீல்</translation>
    </message>
    <message>
      <source>Rejoin</source>
      <translation>மீண்டும் சேர்</translation>
    </message>
    <message>
      <source>Final standings</source>
      <translation>இறுதி முடிவு</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>மறு மேட்ச்</translation>
    </message>
    <message>
      <source>Last deal</source>
      <translation>கடந்த டீல்</translation>
    </message>
    <message>
      <source>Get up from the table</source>
      <translation>டேபிளை விட்டு விலகு</translation>
    </message>
    <message>
      <source>Abandon the match…</source>
      <translation>மேட்சைக் கைவிடு…</translation>
    </message>
    <message>
      <source>Play a deal by number…</source>
      <translation>டீல் எண்ணால் ஆடு…</translation>
    </message>
    <message>
      <source>Copy the deal's number</source>
      <translation>டீல் எண்ணை காப்பி செய்</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>திற…</translation>
    </message>
    <message>
      <source>Replay this deal</source>
      <translation>இந்த டீலின் ரீப்ளே</translation>
    </message>
    <message>
      <source>Review this deal</source>
      <translation>இந்த டீலின் அலசல்</translation>
    </message>
    <message>
      <source>Export the history…</source>
      <translation>வரலாறு எக்ஸ்போர்ட்…</translation>
    </message>
    <message>
      <source>Import a history…</source>
      <translation>வரலாறு இம்போர்ட்…</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>வெளியேறு</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>விளையாடு (&amp;P)</translation>
    </message>
    <message>
      <source>Take the open card</source>
      <translation>ஓபன் கார்டை எடு</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>போடு</translation>
    </message>
    <message>
      <source>Declare</source>
      <translation>டிக்ளேர்</translation>
    </message>
    <message>
      <source>Drop</source>
      <translation>டிராப்</translation>
    </message>
    <message>
      <source>Skip to the result</source>
      <translation>முடிவுக்கு ஸ்கிப்</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>ஸ்கிப்</translation>
    </message>
    <message>
      <source>Take back my last move</source>
      <translation>கடைசி மூவ் வாபஸ்</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>ஹிண்ட்</translation>
    </message>
    <message>
      <source>H&amp;and</source>
      <translation>கை (&amp;A)</translation>
    </message>
    <message>
      <source>Undo arranging</source>
      <translation>முன்போல் அடுக்கு</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>மீண்டும் செய்</translation>
    </message>
    <message>
      <source>Arrange</source>
      <translation>அடுக்கு</translation>
    </message>
    <message>
      <source>Show the cheapest grouping</source>
      <translation>குறைந்த பாயிண்ட் அடுக்கைக் காட்டு</translation>
    </message>
    <message>
      <source>Sort by suit</source>
      <translation>பூ வாரியாக அடுக்கு</translation>
    </message>
    <message>
      <source>By suit</source>
      <translation>பூ வாரி</translation>
    </message>
    <message>
      <source>Sort by rank</source>
      <translation>எண் வாரியாக அடுக்கு</translation>
    </message>
    <message>
      <source>By rank</source>
      <translation>எண் வாரி</translation>
    </message>
    <message>
      <source>Select the card in focus</source>
      <translation>ஃபோகஸில் உள்ள கார்டைத் தேர்ந்தெடு</translation>
    </message>
    <message>
      <source>Group the selected cards</source>
      <translation>தேர்ந்த கார்டுகளை குரூப் செய்</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>குரூப்</translation>
    </message>
    <message>
      <source>Move the card left</source>
      <translation>கார்டை இடப்பக்கம் நகர்த்து</translation>
    </message>
    <message>
      <source>Move the card right</source>
      <translation>கார்டை வலப்பக்கம் நகர்த்து</translation>
    </message>
    <message>
      <source>&amp;Settings</source>
      <translation>அமைப்பு (&amp;S)</translation>
    </message>
    <message>
      <source>Hide the panel</source>
      <translation>பேனலை மறை</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>உதவி (&amp;H)</translation>
    </message>
    <message>
      <source>Show the introduction</source>
      <translation>அறிமுகத்தைக் காட்டு</translation>
    </message>
    <message>
      <source>Tutor: stop me before a costly move</source>
      <translation>டியூட்டர்: நஷ்ட மூவுக்கு முன் நிறுத்து</translation>
    </message>
    <message>
      <source>Arrange after every draw</source>
      <translation>எடுத்ததும் தானாக அடுக்கு</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>மெதுவாக</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>இயல்பு</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>வேகமாக</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>ஆஃப்</translation>
    </message>
    <message>
      <source>Animation</source>
      <translation>அனிமேஷன்</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>ஒலி</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>மியூட்</translation>
    </message>
    <message>
      <source>Quiet</source>
      <translation>குறைவு</translation>
    </message>
    <message>
      <source>Loud</source>
      <translation>அதிகம்</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>மொழி</translation>
    </message>
    <message>
      <source>Same as the system</source>
      <translation>சிஸ்டம் மொழி</translation>
    </message>
    <message>
      <source>Four-colour deck</source>
      <translation>நான்கு நிற கார்டுகள்</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>அதிக கான்ட்ராஸ்ட்</translation>
    </message>
    <message>
      <source>Ask before discarding a wild</source>
      <translation>ஜோக்கரைப் போடும் முன் கேள்</translation>
    </message>
    <message>
      <source>Drop ({price})</source>
      <translation>டிராப் ({price})</translation>
    </message>
    <message>
      <source>Show the panel</source>
      <translation>பேனலைக் காட்டு</translation>
    </message>
    <message>
      <source>Hide panel</source>
      <translation>பேனல் மறை</translation>
    </message>
    <message>
      <source>Show panel</source>
      <translation>பேனல் காட்டு</translation>
    </message>
    <message>
      <source>Practice: not counted</source>
      <translation>பயிற்சி: கணக்கில்லை</translation>
    </message>
    <message>
      <source>Try again from here</source>
      <translation>இங்கிருந்து ஆடு</translation>
    </message>
    <message>
      <source>Next difference</source>
      <translation>அடுத்த வேறுபாடு</translation>
    </message>
    <message>
      <source>Next slip</source>
      <translation>அடுத்த தவறு</translation>
    </message>
    <message>
      <source>The expert, with your cards: {points}</source>
      <translation>உங்கள் கார்டுகளுடன் நிபுணர்: {points}</translation>
    </message>
    <message>
      <source>dealt</source>
      <translation>தொடக்கம்</translation>
    </message>
    <message>
      <source>result</source>
      <translation>முடிவு</translation>
    </message>
    <message>
      <source>The expert agrees with every move that you made.</source>
      <translation>உங்கள் எல்லா மூவையும் நிபுணர் ஏற்கிறார்.</translation>
    </message>
    <message>
      <source>Wins this deal {share}%</source>
      <translation>இந்த டீலில் வெற்றி {share}%</translation>
    </message>
    <message>
      <source>Wins this deal {share}% · a loss costs {lost}</source>
      <translation>இந்த டீலில் வெற்றி {share}% · தோற்றால் இழப்பு {lost}</translation>
    </message>
    <message>
      <source>Wins {share}% · a win brings {won} · a loss costs {lost}</source>
      <translation>வெற்றி {share}% · வென்றால் {won} · தோற்றால் இழப்பு {lost}</translation>
    </message>
    <message>
      <source>A gap this small is within the coach's error.</source>
      <translation>இவ்வளவு சிறிய வித்தியாசம் கோச்சின் கணிப்புப் பிழைக்குள் அடங்கும்.</translation>
    </message>
    <message>
      <source>“{move}” scores a little higher. When it is this close, the coach advises the move with the plainer reason.</source>
      <translation>“{move}” ஸ்கோர் சற்று அதிகம். வித்தியாசம் இவ்வளவு குறைவாக இருந்தால், காரணம் தெளிவாக உள்ள மூவையே கோச் சொல்லும்.</translation>
    </message>
    <message>
      <source>More</source>
      <translation>மேலும்</translation>
    </message>
    <message>
      <source>Play it out</source>
      <translation>ஆடிப் பார்</translation>
    </message>
    <message>
      <source>Your chance of winning the match after each move</source>
      <translation>ஒவ்வொரு மூவுக்குப் பின்னும் மேட்சை வெல்லும் வாய்ப்பு</translation>
    </message>
    <message>
      <source>Expected points if you play on well. Opponent: {level}</source>
      <translation>தொடர்ந்து நன்றாக ஆடினால் எதிர்பார்க்கும் பாயிண்ட். எதிராளி: {level}</translation>
    </message>
    <message>
      <source>Less</source>
      <translation>சுருக்கு</translation>
    </message>
    <message>
      <source>In {count} deals between experts, “{move}” scored {lead} ± {interval} points against “{rival}”.</source>
      <translation>நிபுணர்கள் ஆடிய {count} டீல்களில், “{rival}” உடன் ஒப்பிட்டால் “{move}” பெற்றது {lead} ± {interval} பாயிண்ட்.</translation>
    </message>
    <message>
      <source>open</source>
      <translation>ஓபன்</translation>
    </message>
    <message>
      <source>Cards that would win</source>
      <translation>வெற்றி தரும் கார்டுகள்</translation>
    </message>
    <message>
      <source>Press Hint for the best move, and why.</source>
      <translation>பெஸ்ட் மூவும் காரணமும் அறிய “ஹிண்ட்” அழுத்துங்கள்.</translation>
    </message>
    <message>
      <source>Review grades your decisions.</source>
      <translation>“அலசல்” உங்கள் மூவ்களை மதிப்பிடும்.</translation>
    </message>
    <message>
      <source>When the deal is over, Review grades your decisions.</source>
      <translation>டீல் முடிந்ததும், “அலசல்” உங்கள் மூவ்களை மதிப்பிடும்.</translation>
    </message>
    <message>
      <source>You judge your own hand, so there are no labels, penalty or list of discards. If you are stuck, the Play menu has a hint.</source>
      <translation>நீங்களே சரிபார்ப்பதால் லேபிள், அபராதம், போட்டவற்றின் பட்டியல் இல்லை. குழப்பமானால், “விளையாடு” மெனுவில் ஹிண்ட் உண்டு.</translation>
    </message>
    <message>
      <source>The open card wins.</source>
      <translation>ஓபன் கார்டை எடுத்தால் வெற்றி.</translation>
    </message>
    <message>
      <source>It depends on your discard. Select a card to see.</source>
      <translation>நீங்கள் போடும் கார்டைப் பொறுத்தது. பார்க்க, ஒரு கார்டைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
      <source>Also</source>
      <translation>இவையும்</translation>
    </message>
    <message>
      <source>This hand is ready to declare.</source>
      <translation>இந்தக் கை டிக்ளேருக்குத் தயார்.</translation>
    </message>
    <message>
      <source>Cards that would win if you throw {card}</source>
      <translation>{card} போட்டால், வெற்றி தரும் கார்டுகள்</translation>
    </message>
    <message>
      <source>None of them is left to draw.</source>
      <translation>அவற்றில் எடுக்க ஒன்றுகூட மீதம் இல்லை.</translation>
    </message>
    <message>
      <source>Any wild wins too.</source>
      <translation>எந்த ஜோக்கர் வந்தாலும் வெற்றி.</translation>
    </message>
    <message>
      <source>You are {count} cards from a win.</source>
      <translation>வெற்றிக்கு {count} கார்டுகள் பாக்கி.</translation>
    </message>
    <message>
      <source>If you throw {card}, you are {count} cards from a win.</source>
      <translation>{card} போட்டால், வெற்றிக்கு {count} கார்டுகள் பாக்கி.</translation>
    </message>
    <message>
      <source>For a pure sequence</source>
      <translation>தூய வரிசைக்கு</translation>
    </message>
    <message>
      <source>Waiting for</source>
      <translation>தேவையானவை</translation>
    </message>
    <message>
      <source>Many other cards would help too.</source>
      <translation>இன்னும் பல கார்டுகளும் உதவும்.</translation>
    </message>
    <message>
      <source>Many cards would help.</source>
      <translation>பல கார்டுகள் உதவும்.</translation>
    </message>
    <message>
      <source>Deals</source>
      <translation>டீல்கள்</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>வெற்றி</translation>
    </message>
    <message>
      <source>Share won</source>
      <translation>வெற்றி %</translation>
    </message>
    <message>
      <source>Losses</source>
      <translation>தோல்வி</translation>
    </message>
    <message>
      <source>Drops</source>
      <translation>டிராப்</translation>
    </message>
    <message>
      <source>Voids</source>
      <translation>ரத்து</translation>
    </message>
    <message>
      <source>Points per deal</source>
      <translation>சராசரி பாயிண்ட்</translation>
    </message>
    <message>
      <source>Win streak</source>
      <translation>தொடர் வெற்றி</translation>
    </message>
    <message>
      <source>Best streak</source>
      <translation>சிறந்த தொடர்</translation>
    </message>
    <message>
      <source>Coached</source>
      <translation>உதவியுடன்</translation>
    </message>
    <message>
      <source>All levels</source>
      <translation>எல்லா நிலை</translation>
    </message>
    <message>
      <source>Net points over time</source>
      <translation>நிகர பாயிண்டின் போக்கு</translation>
    </message>
    <message>
      <source>Finish a deal to start this chart.</source>
      <translation>ஒரு டீலை முடித்தால் வரைபடம் தொடங்கும்.</translation>
    </message>
    <message>
      <source>Points lost per decision, over 10 deals</source>
      <translation>ஒரு மூவுக்கு இழந்த பாயிண்ட், 10 டீல் சராசரி</translation>
    </message>
    <message>
      <source>Finish a deal without help to start this chart.</source>
      <translation>உதவியின்றி ஒரு டீலை முடித்தால் வரைபடம் தொடங்கும்.</translation>
    </message>
    <message>
      <source>Practice deals do not count. Coached deals had help, such as a hint or a take-back.</source>
      <translation>பயிற்சி டீல்கள் கணக்கில் வராது. “உதவியுடன்” என்பவை ஹிண்ட், வாபஸ் போன்ற உதவி பெற்ற டீல்கள்.</translation>
    </message>
    <message>
      <source>Who got the wilds</source>
      <translation>ஜோக்கர் யாருக்கு வந்தது</translation>
    </message>
    <message>
      <source>Dealt</source>
      <translation>பகிர்ந்ததில்</translation>
    </message>
    <message>
      <source>Drawn from the stock</source>
      <translation>மூடிய டெக்கில் எடுத்தவை</translation>
    </message>
    <message>
      <source>Latest deals counted: {count}. With a fair shuffle, a figure falls outside its range about one time in 20.</source>
      <translation>கணக்கிட்ட சமீப டீல்கள்: {count}. நியாயமாகக் கலைத்தாலும், சுமார் 20-இல் ஒரு முறை எண்ணிக்கை வரம்புக்கு வெளியே போகும்.</translation>
    </message>
    <message>
      <source>{count} (chance gives {low} to {high})</source>
      <translation>{count} (இயல்பாக {low} முதல் {high})</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>வகை</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>மேட்ச்கள்</translation>
    </message>
    <message>
      <source>Mean place</source>
      <translation>சராசரி இடம்</translation>
    </message>
    <message>
      <source>rejoined on {total}</source>
      <translation>{total} உடன் மீண்டும்</translation>
    </message>
    <message>
      <source>{points} · drop</source>
      <translation>{points} · டிராப்</translation>
    </message>
    <message>
      <source>{points} · wrong show</source>
      <translation>{points} · ராங் ஷோ</translation>
    </message>
    <message>
      <source>The computer's known cards</source>
      <translation>கணினி கையில் தெரிந்தவை</translation>
    </message>
    <message>
      <source>None yet. Cards taken from the open pile show here.</source>
      <translation>இன்னும் இல்லை. ஓபன் டெக்கில் எடுத்தவை இங்கே தெரியும்.</translation>
    </message>
    <message>
      <source>Known cards</source>
      <translation>தெரிந்தவை</translation>
    </message>
    <message>
      <source>Wild: {rank}</source>
      <translation>ஜோக்கர்: {rank}</translation>
    </message>
    <message>
      <source>Loose cards</source>
      <translation>உதிரி</translation>
    </message>
    <message>
      <source>Pure</source>
      <translation>தூயது</translation>
    </message>
    <message>
      <source>Impure</source>
      <translation>கலப்பு</translation>
    </message>
    <message>
      <source>To declare</source>
      <translation>டிக்ளேர் செய்ய</translation>
    </message>
    <message>
      <source>Wild: every {rank}, and the jokers</source>
      <translation>ஜோக்கர்: எல்லா {rank}, பிரிண்ட் ஜோக்கர்</translation>
    </message>
    <message>
      <source>A pure sequence</source>
      <translation>ஒரு தூய வரிசை</translation>
    </message>
    <message>
      <source>Pure sequence, if regrouped</source>
      <translation>தூய வரிசை, அடுக்கினால்</translation>
    </message>
    <message>
      <source>A second sequence</source>
      <translation>இரண்டாவது வரிசை</translation>
    </message>
    <message>
      <source>2nd sequence, if regrouped</source>
      <translation>2-வது வரிசை, அடுக்கினால்</translation>
    </message>
    <message>
      <source>All 13 cards in melds</source>
      <translation>13 கார்டும் மெல்டில்</translation>
    </message>
    <message>
      <source>Your penalty if the computer declared now</source>
      <translation>கணினி இப்போது டிக்ளேர் செய்தால் உங்கள் அபராதம்</translation>
    </message>
    <message>
      <source>Your penalty after the cheapest discard</source>
      <translation>ஒரு கார்டு போட்ட பின் குறைந்தபட்ச அபராதம்</translation>
    </message>
    <message>
      <source>Your penalty if someone declared now</source>
      <translation>யாராவது இப்போது டிக்ளேர் செய்தால் உங்கள் அபராதம்</translation>
    </message>
    <message>
      <source>Half of {points}, until your first draw.</source>
      <translation>முதல் கார்டு எடுக்கும்வரை {points}-இல் பாதி.</translation>
    </message>
    <message>
      <source>That is with the best grouping. This one makes {shown}.</source>
      <translation>இது சிறந்த அடுக்கின்படி. இப்போதைய அடுக்கில் {shown}.</translation>
    </message>
    <message>
      <source>A loser always pays at least {price}.</source>
      <translation>தோற்றவர் குறைந்தது {price} தர வேண்டும்.</translation>
    </message>
    <message>
      <source>Your cards add up to {points}, but {cap} is the most.</source>
      <translation>உங்கள் கார்டுகளின் மொத்தம் {points}; ஆனால் வரம்பு {cap}.</translation>
    </message>
    <message>
      <source>Show me the {points}</source>
      <translation>{points}-ஐக் காட்டு</translation>
    </message>
    <message>
      <source>Deals won: {count}</source>
      <translation>வென்ற டீல்: {count}</translation>
    </message>
    <message>
      <source>out in deal {count}</source>
      <translation>டீல் {count}-இல் அவுட்</translation>
    </message>
    <message>
      <source>Totals after each deal</source>
      <translation>டீல் வாரியாக மொத்தம்</translation>
    </message>
    <message>
      <source>start</source>
      <translation>தொடக்கம்</translation>
    </message>
    <message>
      <source>deal {count}</source>
      <translation>டீல் {count}</translation>
    </message>
    <message>
      <source>Wild</source>
      <translation>ஜோக்கர்</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>சரி</translation>
    </message>
    <message>
      <source>One of the computer's cards</source>
      <translation>கணினியின் ஒரு கார்டு</translation>
    </message>
    <message>
      <source>Computer · {level}</source>
      <translation>கணினி · {level}</translation>
    </message>
    <message>
      <source>Drew from the stock</source>
      <translation>மூடிய டெக்கில் எடுத்தது</translation>
    </message>
    <message>
      <source>Discarded {card}</source>
      <translation>{card} போட்டது</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>ஃபினிஷ்</translation>
    </message>
    <message>
      <source>To draw, drag the card down to your hand, or click it.</source>
      <translation>எடுக்க, கார்டை உங்கள் கைக்கு இழுங்கள், அல்லது கிளிக் செய்யுங்கள்.</translation>
    </message>
    <message>
      <source>Drop a card on the open pile to discard it, or in your hand.</source>
      <translation>கார்டைப் போட ஓபன் டெக்கில் விடுங்கள்; அல்லது கையிலேயே விடுங்கள்.</translation>
    </message>
    <message>
      <source>Add here: {group}</source>
      <translation>இங்கே சேர்: {group}</translation>
    </message>
    <message>
      <source>Add here</source>
      <translation>இங்கே சேர்</translation>
    </message>
    <message>
      <source>Equal</source>
      <translation>சமம்</translation>
    </message>
    <message>
      <source>Win</source>
      <translation>வெற்றி</translation>
    </message>
    <message>
      <source>New</source>
      <translation>புது</translation>
    </message>
    <message>
      <source>New to rummy? Take the lessons</source>
      <translation>ரம்மி புதிதா? பாடங்கள் இதோ</translation>
    </message>
    <message>
      <source>In this deal every {rank} and both jokers can stand in for any card.</source>
      <translation>இந்த டீலில் {rank} கார்டுகள் அனைத்தையும், இரண்டு பிரிண்ட் ஜோக்கரையும் எந்தக் கார்டுக்குப் பதிலாகவும் வைக்கலாம்.</translation>
    </message>
    <message>
      <source>It is a joker, so the aces are wild: they can stand in for any card.</source>
      <translation>இது பிரிண்ட் ஜோக்கர்; அதனால் ஏஸ்கள் ஜோக்கர்: எந்தக் கார்டுக்குப் பதிலாகவும் வைக்கலாம்.</translation>
    </message>
    <message>
      <source>Welcome! These are your 13 cards</source>
      <translation>வருக! இவை உங்கள் 13 கார்டுகள்</translation>
    </message>
    <message>
      <source>Put them all into sequences ({run}) and sets ({set}) before the computer does. You need two sequences, and one must be pure: no wild standing in.</source>
      <translation>கணினியை முந்தி, எல்லாவற்றையும் வரிசை ({run}), செட் ({set}) ஆகச் சேருங்கள். இரண்டு வரிசைகள் வேண்டும்; அதில் ஒன்று, மாற்றாக ஜோக்கர் வைக்காத தூய வரிசை.</translation>
    </message>
    <message>
      <source>This card sets the wilds</source>
      <translation>இதுவே ஜோக்கரைத் தீர்மானிக்கும்</translation>
    </message>
    <message>
      <source>Draw one, discard one</source>
      <translation>ஒன்று எடு, ஒன்று போடு</translation>
    </message>
    <message>
      <source>Click the stock or the open pile to draw. Then drag a card that you do not need onto the open pile.</source>
      <translation>எடுக்க, மூடிய டெக் அல்லது ஓபன் டெக்கை கிளிக் செய்யுங்கள். பிறகு வேண்டாத கார்டை ஓபன் டெக்கிற்கு இழுங்கள்.</translation>
    </message>
    <message>
      <source>Declare to win</source>
      <translation>டிக்ளேர் செய்தால் வெற்றி</translation>
    </message>
    <message>
      <source>When a discard would leave a finished hand, that card is marked “Win”: drag it to the Finish slot. Drag cards to group them, and press Hint when in doubt.</source>
      <translation>ஒரு கார்டைப் போட்டால் கை முடியும் என்றால், அதில் “வெற்றி” (✓) என்று வரும்: அதை “ஃபினிஷ்” இடத்துக்கு இழுங்கள். கார்டுகளை இழுத்து குரூப் செய்யலாம்; சந்தேகமானால் “ஹிண்ட்” அழுத்துங்கள்.</translation>
    </message>
    <message>
      <source>Points, and a way out</source>
      <translation>பாயிண்டும், விலகும் வழியும்</translation>
    </message>
    <message>
      <source>The loser pays the winner for their loose cards, up to {cap} points. With a bad hand, Drop costs {price} before your first draw. {key} has the rules.</source>
      <translation>தோற்றவர் தன் உதிரி கார்டுகளுக்கு {cap} பாயிண்ட் வரை வென்றவருக்குக் கொடுப்பார். கை மோசமானால், முதல் கார்டு எடுக்கும் முன் “டிராப்” செய்யலாம்; இழப்பு {price}. விதிகளுக்கு {key}.</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>விளையாடு</translation>
    </message>
    <message>
      <source>Watch the rest</source>
      <translation>மீதியைப் பார்</translation>
    </message>
    <message>
      <source>Skip to the end</source>
      <translation>இறுதிக்கு ஸ்கிப்</translation>
    </message>
    <message>
      <source>Rejoin on {total}</source>
      <translation>{total} உடன் சேர்</translation>
    </message>
    <message>
      <source>Stock: {count}</source>
      <translation>மூடிய டெக்: {count}</translation>
    </message>
    <message>
      <source>Locked</source>
      <translation>லாக்</translation>
    </message>
    <message>
      <source>Open pile: {card}</source>
      <translation>ஓபன் டெக்: {card}</translation>
    </message>
    <message>
      <source>Took</source>
      <translation>எடுத்தவை</translation>
    </message>
    <message>
      <source>Threw</source>
      <translation>போட்டவை</translation>
    </message>
    <message>
      <source>Took from the open pile</source>
      <translation>ஓபன் டெக்கில் எடுத்தவை</translation>
    </message>
    <message>
      <source>Took nothing from the open pile</source>
      <translation>ஓபன் டெக்கில் எதுவும் எடுக்கவில்லை</translation>
    </message>
    <message>
      <source>Threw, in order</source>
      <translation>போட்டவை, முதலிலிருந்து</translation>
    </message>
    <message>
      <source>You judge for yourself, so the discards are yours to remember.</source>
      <translation>நீங்களே சரிபார்ப்பதால், போட்ட கார்டுகளை நீங்கள்தான் நினைவில் வைக்க வேண்டும்.</translation>
    </message>
    <message>
      <source>Compare with the expert</source>
      <translation>நிபுணருடன் ஒப்பிடு</translation>
    </message>
    <message>
      <source>{hand}: declared</source>
      <translation>{hand}: டிக்ளேர்</translation>
    </message>
    <message>
      <source>Cut {card}</source>
      <translation>டாஸ் {card}</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>டேபிள்</translation>
    </message>
    <message>
      <source>You drew {card}</source>
      <translation>{card} எடுத்தீர்கள்</translation>
    </message>
    <message>
      <source>Highest card, and first to move: {name}</source>
      <translation>டாஸில் வென்று முதலில் ஆடுவது: {name}</translation>
    </message>
    <message>
      <source>The coach would drop this hand.</source>
      <translation>கோச் இந்தக் கையை டிராப் செய்வார்.</translation>
    </message>
    <message>
      <source>You dropped here.</source>
      <translation>இங்கே டிராப் செய்தீர்கள்.</translation>
    </message>
    <message>
      <source>Back to your Classic deal</source>
      <translation>திரும்பு: கிளாசிக் டீல்</translation>
    </message>
    <message>
      <source>Back to your {format}</source>
      <translation>திரும்பு: {format}</translation>
    </message>
    <message>
      <source>{format} again</source>
      <translation>மீண்டும் {format}</translation>
    </message>
  </context>
  <context>
    <name>Packages</name>
    <message>
      <source>Indian Rummy</source>
      <translation>இந்தியன் ரம்மி</translation>
    </message>
    <message>
      <source>Indian Rummy deal</source>
      <translation>இந்தியன் ரம்மி டீல்</translation>
    </message>
    <message>
      <source>Play 13-card rummy against the computer</source>
      <translation>கணினியுடன் 13 கார்டு ரம்மி ஆடுங்கள்</translation>
    </message>
    <message>
      <source>Play one deal of Points Rummy, or sit down at a table of up to six for Pool and Deals. The computer plays at four levels, and sees only its own cards.</source>
      <translation>பாயிண்ட்ஸ் ரம்மியில் ஒரு டீல் ஆடுங்கள்; அல்லது ஆறு பேர் வரையான டேபிளில் Pool, டீல்ஸ் ஆடுங்கள். கணினி நான்கு நிலைகளில் ஆடும்; தன் கார்டுகளை மட்டுமே பார்க்கும்.</translation>
    </message>
    <message>
      <source>A coach gives hints with reasons and reviews your deals, and lessons and drills teach the game. It makes no network connection.</source>
      <translation>கோச் காரணத்துடன் ஹிண்ட் தந்து, உங்கள் டீல்களை அலசுவார். பாடங்களும் புதிர்களும் ஆட்டத்தைக் கற்றுத் தரும். இது எந்த நெட்வொர்க்குடனும் இணைவதில்லை.</translation>
    </message>
  </context>
  <context>
    <name>QPlatformTheme</name>
    <message>
      <source>OK</source>
      <translation>சரி</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>வேண்டாம்</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>திற</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>சேமி</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>மூடு</translation>
    </message>
    <message>
      <source>&amp;Yes</source>
      <translation>ஆம்</translation>
    </message>
    <message>
      <source>&amp;No</source>
      <translation>இல்லை</translation>
    </message>
  </context>
  <context>
    <name>QGnomeTheme</name>
    <message>
      <source>&amp;OK</source>
      <translation>சரி</translation>
    </message>
    <message>
      <source>&amp;Cancel</source>
      <translation>வேண்டாம்</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>சேமி</translation>
    </message>
    <message>
      <source>&amp;Close</source>
      <translation>மூடு</translation>
    </message>
  </context>
  <context>
    <name>QFileDialog</name>
    <message>
      <source>&amp;Look in:</source>
      <translation>இடம்:</translation>
    </message>
    <message>
      <source>File &amp;name:</source>
      <translation>ஃபைல் பெயர்:</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>ஃபைல் வகை:</translation>
    </message>
    <message>
      <source>&amp;Open</source>
      <translation>திற</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>சேமி</translation>
    </message>
    <message>
      <source>&amp;Choose</source>
      <translation>தேர்ந்தெடு</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>பின்னே</translation>
    </message>
    <message>
      <source>Forward</source>
      <translation>முன்னே</translation>
    </message>
    <message>
      <source>Parent Directory</source>
      <translation>மேல் ஃபோல்டர்</translation>
    </message>
    <message>
      <source>Create New Folder</source>
      <translation>புதிய ஃபோல்டர் உருவாக்கு</translation>
    </message>
    <message>
      <source>List View</source>
      <translation>பட்டியல் காட்சி</translation>
    </message>
    <message>
      <source>Detail View</source>
      <translation>விவரக் காட்சி</translation>
    </message>
    <message>
      <source>&amp;New Folder</source>
      <translation>புதிய ஃபோல்டர்</translation>
    </message>
    <message>
      <source>New Folder</source>
      <translation>புதிய ஃபோல்டர்</translation>
    </message>
    <message>
      <source>&amp;Rename</source>
      <translation>பெயர் மாற்று</translation>
    </message>
    <message>
      <source>&amp;Delete</source>
      <translation>அழி</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>அழி</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>நீக்கு</translation>
    </message>
    <message>
      <source>Recent Places</source>
      <translation>சமீப இடங்கள்</translation>
    </message>
    <message>
      <source>Show &amp;hidden files</source>
      <translation>மறைந்த ஃபைல்களைக் காட்டு</translation>
    </message>
    <message>
      <source>Show </source>
      <translation>காட்டு: </translation>
    </message>
    <message>
      <source>Could not delete directory.</source>
      <translation>ஃபோல்டரை அழிக்க முடியவில்லை.</translation>
    </message>
    <message>
      <source>%1 already exists.
Do you want to replace it?</source>
      <translation>%1 ஏற்கெனவே உள்ளது.
அதற்குப் பதில் இதைச் சேமிக்கவா?</translation>
    </message>
    <message>
      <source>%1
File not found.
Please verify the correct file name was given.</source>
      <translation>%1
ஃபைல் கிடைக்கவில்லை.
ஃபைலின் பெயர் சரியா என்று பாருங்கள்.</translation>
    </message>
    <message>
      <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
      <translation>%1
ஃபோல்டர் கிடைக்கவில்லை.
ஃபோல்டரின் பெயர் சரியா என்று பாருங்கள்.</translation>
    </message>
    <message>
      <source>Are you sure you want to delete '%1'?</source>
      <translation>'%1'-ஐ நிச்சயம் அழிக்கவா?</translation>
    </message>
    <message>
      <source>'%1' is write protected.
Do you want to delete it anyway?</source>
      <translation>'%1' மாற்ற முடியாதபடி பாதுகாக்கப்பட்டுள்ளது.
ஆனாலும் அழிக்கவா?</translation>
    </message>
  </context>
  <context>
    <name>QFileSystemModel</name>
    <message>
      <source>Name</source>
      <translation>பெயர்</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>அளவு</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>வகை</translation>
    </message>
    <message>
      <source>Date Modified</source>
      <translation>மாற்றிய தேதி</translation>
    </message>
    <message>
      <source>Computer</source>
      <translation>கணினி</translation>
    </message>
  </context>
  <context>
    <name>QAbstractFileIconProvider</name>
    <message>
      <source>File</source>
      <translation>ஃபைல்</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>ஃபோல்டர்</translation>
    </message>
    <message>
      <source>Drive</source>
      <translation>டிரைவ்</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>தெரியாதது</translation>
    </message>
  </context>
  <context>
    <name>QLineEdit</name>
    <message>
      <source>&amp;Undo</source>
      <translation>செயல்தவிர்</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>மீண்டும் செய்</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>வெட்டு</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>காப்பி</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>ஒட்டு</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>அழி</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>எல்லாம் தேர்ந்தெடு</translation>
    </message>
  </context>
  <context>
    <name>QWidgetTextControl</name>
    <message>
      <source>&amp;Undo</source>
      <translation>செயல்தவிர்</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>மீண்டும் செய்</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>வெட்டு</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>காப்பி</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>ஒட்டு</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>அழி</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>எல்லாம் தேர்ந்தெடு</translation>
    </message>
    <message>
      <source>Copy &amp;Link Location</source>
      <translation>லிங்க்கை காப்பி செய்</translation>
    </message>
  </context>
  <context>
    <name>QScrollBar</name>
    <message>
      <source>Scroll here</source>
      <translation>இங்கே நகர்த்து</translation>
    </message>
    <message>
      <source>Top</source>
      <translation>மேல் முனை</translation>
    </message>
    <message>
      <source>Bottom</source>
      <translation>கீழ் முனை</translation>
    </message>
    <message>
      <source>Page up</source>
      <translation>முந்தைய பக்கம்</translation>
    </message>
    <message>
      <source>Page down</source>
      <translation>அடுத்த பக்கம்</translation>
    </message>
    <message>
      <source>Scroll up</source>
      <translation>மேலே நகர்த்து</translation>
    </message>
    <message>
      <source>Scroll down</source>
      <translation>கீழே நகர்த்து</translation>
    </message>
  </context>
</TS>
