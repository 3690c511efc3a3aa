package phrasebook

func english() Table {
	return Table{
		Lang: "en",
		Numbers: map[string]int{
			"zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
			"eleven": 11, "twelve": 12,
		},
		Common: "the you your and to of if is are turn with it",
		Unsafe: `if unless or and but not no never without within before after until while when whenever each every per any all only
			again twice once more less than instead may can could would will should must in during first round rounds time times
			skill stamina luck endurance fate defence points point roll dice die fight combat battle you turn go`,
		Joiners:       "and then so now but also lucky unlucky otherwise",
		Enders:        "and then but you if lose deduct gain add before",
		Ands:          "and but before if",
		Ors:           "or",
		Qualifiers:    "him her it them one either some with using by unaided unhurt unharmed quickly swiftly alone",
		Yous:          "you your lose deduct subtract gain regain add restore test roll note",
		Followers:     "if and or then to but you now turn go unless when where for instead immediately otherwise without at with as by on in from which because so once after before again next right straight",
		Abbreviations: "mr mrs ms dr st mt vs",
		Links: Links{
			Sure:     `(turn | turning | turned) [<promptly>] [<promptly>] to [<label>] [:] | (go | going | return | returning | refer | proceed | continue | see | skip | move) [<promptly>] [to | at | with | from] <label>`,
			Likely:   `(go | going | return | returning | proceed | proceeding | continue | skip) [<promptly>] [<promptly>] to [# | § | :] | (turn | go) to either | continue at | goto | → | - >`,
			Echo:     `(or | ,) to [<label>]`,
			Almost:   `(to | see | turn) [<label>] | section | paragraph | §`,
			Again:    `(go back | return | turn back) to the (start | beginning | top) of (this | the) (paragraph | section)`,
			Never:    "stamina skill luck endurance defence score scores total points equal",
			Units:    "points point stamina skill luck gold degrees o % feet metres meters",
			Choosing: "or if may will would can either ?",
		},
		Parts: map[string]string{
			"promptly": `back | immediately | now | straight | directly | instead | quickly | on | over | ahead | at once | then | right`,
			"label":    `(section | paragraph | para | page | reference | entry | passage) [number | no. | #] | number | no. | # | §`,

			"youare":   `you are | you're | you were | you have been | you've been`,
			"youmust":  `[(you | [you] (must | have to | need to | should)) [then]] [now | also | immediately]`,
			"if":       `if | should`,
			"score":    `score=(skill | stamina | luck | endurance | fate)`,
			"anyscore": `skill | stamina | luck | endurance | fate | defence | defense | armour`,
			"points":   `point | points | pt | pts`,
			"dieword":  `die | dice | d6`,
			"count":    `count=(<n> | a | an | a single | a pair of) [six-sided] <dieword> | count=<dice> | count=(the die)`,
			"rollit":   `<start> <youmust> (roll | throw) <count>`,
			"amount":   `[a further | another | an additional] (amount=(<dice> | <n> | a) | amount=<n> (die | dice) [of | 's worth of])`,
			"your":     `your [current] (<score> | counter=<counter>) [score | total | points]`,
			"share":    `<amount> [more] (<score> [<points>] | <points> of <score> | [<points> of] counter=<counter> [<points>])`,
			"shares":   `<share> [, <share>] [[,] (and | plus | as well as) <share>]`,
			"armour":   `<amount> [<points> of] score=(defence | defense | armour) [<points>]`,
			"result":   `result=(the (result | total | number | amount | score) [rolled | you roll | you rolled] | that (number | amount) | this (number | amount) | it)`,
			"thatmany": `result=(that many | that number of | this many | this number of) (<score> <points> | <points> of <score>)`,
			"reason":   `[(for | as a result of | due to | because of) <words>] <stop>`,
			"cause":    `<reason> | from [the] <words> <stop>`,

			"roll": `you (roll | rolled | throw | get | score | have rolled) | (the | your) (result | roll | total | number | die) [rolled] (is | was | shows) | it is | it's`,
			"face": `[a | an] face=<n>`,
			"span": `[from | between] <face> (- | to | through) [a | an] upto=<n> | between <face> and upto=<n>`,
			"faces": `(<span> | <face>) [[,] [or] (<span> | <face>)] [[,] [or] <face>] [[,] [or] <face>] [[,] or <face>]
				| [a | an] atleast=<n> (or (more | higher | above | over | greater) | +) | at least [a] atleast=<n>
				| [a | an] atmost=<n> or (less | lower | below | under | fewer) | (more than | higher than | greater than | over | above) above=<n>
				| (less than | lower than | under | below) below=<n> | [an] odd=odd [number] | [an] even=even [number]
				| other=(anything else | any other number | any other result)`,
			"under": `(less | lower) than or (equal to | the same as) | (equal to | the same as) or (less than | lower than | under | below)`,

			"foe":    `bare=(it | him | her | them) [all | both] | (both | all) of them | [both of | all of | all] foe=<words>`,
			"beat":   `defeat | kill | slay | beat | overcome | vanquish | destroy | dispatch | best`,
			"manage": `manage to | are able to | are somehow able to | somehow manage to | do | can`,
			"flee":   `(flee | escape | run away) [from] [the (fight | battle | combat) | this (fight | battle | combat) | (through | down | up | along) the <words>] [at any time] [<after>]`,
			"after":  `after rounds=<n> [attack | combat] (round | rounds) [of combat]`,
			"wish":   `wish | want | would like | prefer | would prefer | would rather | decide | choose | dare | intend | care`,

			"named": `[a | an | the | some | any | your] [codeword | code word | word | discipline of | discipline] ["|'] thing=<thing> ["|'] [discipline | codeword]`,
			"things": `<named> [(and=and | or=or) <named>] [with you | written down | noted | noted down | [written | noted] (on your adventure sheet | in your notes) | in your possession]
				| [at least] atleast=<n> counter=<counter> [or more]`,
			"own":      `[still | already] (have | possess | own | carry | know | have got | have learnt | have learned | have mastered | have noted | are carrying)`,
			"password": `[the] [codeword | code word | word] ["|'] codeword=<codeword> ["|']`,
			"sheet":    `your (adventure sheet | character sheet | sheet | notes)`,
			"quest":    `your (adventure | quest | journey | mission | life | story | tale)`,
		},
		Phrases: map[Kind]string{
			Neutral: `(if | provided | assuming) [that] alive=(<youare> still (alive | standing) | you still live | you survive this) [after this | after that] <stop>
				| if (he | she | it | they | your (opponent | enemy | foe)) (is | are) still (alive | standing) <stop> | if (he | she | it | they) (survive | survives) <stop>
				| (as | even | see | wonder | wondering | wonders | asks | ask | check | know | sure) if | if any (have been | were) lost | \( if any \)
				| you can (barely | hardly | scarcely) | you (can | cannot | can't) [only | barely | just] (see | hear | feel | smell | make out | sense | tell | help | read)
				| (you cannot | you can't | you may not | there is no) (escape | flee) | if <roll> : <end>
				| (up to | [but] not (above | beyond) | without exceeding) (your | its) initial (score | level | total | value) | for a while | <first> to (your | the)`,
			Regardless: `in (either | any) (case | event) | either way | whatever (happens | the result | the outcome) | whether [or not] <youare> lucky [or not | or unlucky]`,

			TestLuck:  `<start> <youmust> test your luck [again | once more] [to (see | determine | find out) (if | whether [or not]) [you] <words>] <stop>`,
			TestSkill: `<start> <youmust> test your skill [again | once more] [to (see | determine | find out) (if | whether [or not]) [you] <words>] <stop>`,
			Roll:      `<rollit> [[,] and compare (the (result | total) | it | this) (to | with | against) your [current] skill [score]] [again] <stop>`,
			Loss: `<start> <your> (is reduced | drops | falls) by <amount> [<points>] <stop> | <start> your robot loses <armour> <stop> | <start> <youmust> (lose | deduct | subtract | take off) <shares> [from your (total | score)] <reason>
				| <start> (<youmust> lose | you have lost) <shares> <cause>
				| <start> <youmust> (deduct | subtract | take | remove | lose) <amount> [<points>] (from | off) <your> [and <amount> [<points>] from <your>] <reason>
				| <start> <youmust> (reduce | lower | decrease) <your> by <amount> [<points>] [and <your> by <amount> [<points>]] <reason>
				| caused=(costs you | costing you | causes you to lose | causing you to lose | makes you lose) <shares> <stop>
				| (<rollit> [,] and | <start>) ((deduct | subtract) <result> from <your> | lose <thatmany>) <stop>
				| (<rollit> [,] and | <start>) result=(this | that | the (number | result) [rolled]) is (how (much | many) | the (number | amount) of) <score> [<points>] you lose (<stop> | as)`,
			Gain: `<start> your robot (gains | regains) <armour> <stop> | <start> <youmust> (gain | regain | restore | recover | add) <shares> [to your (total | score)] <reason>
				| <start> <youmust> (gain | regain | recover) <shares> <cause>
				| <start> <youmust> (add | restore) <amount> [<points>] to <your> [and <amount> [<points>] to <your>] <reason>
				| <start> <youmust> (increase | raise) <your> by <amount> [<points>] <reason>
				| (<rollit> [,] and | <start>) (add <result> to <your> | (gain | regain | restore) <thatmany>) <stop>`,
			Refill: `<start> <youmust> restore your <score> [, <score>] [[,] and [your] <score>] [score | scores] to (its | their) initial (level | levels | value | values | total | totals | score | scores) <stop>`,
			Note:   `<start> <youmust> (note | note down | write | write down | record | add | tick | make a note of) <password> [(on | to | in) <sheet>] <stop>`,
			Erase:  `<start> <youmust> (erase | cross off | cross out | delete | remove | rub out) <password> [(from | on) <sheet>] <stop>`,
			Ending: `<start> <quest> (ends | is [now] (over | at an end) | has ended | (has come | comes) to (an end | a <words> end)) [[,] (here | now)] [((in | on | at) | ,) <words>] <end>
				| <start> <quest> and <quest> [both] (end | are over) [here | now] <end>
				| <first> (the end | game over) <end> | <start> you are dead <end>`,
			InTurn: `[(fight | face) <words> [,]] (one at a time | one after (the other | another) | one by one | in turn) <stop>`,
			Guard:  `your (defence | defense) [\( against <words> \) | [,] against <words> [,]] (is | :) amount=<n> <stop>`,
			Blow:   `your attack (force | strength) [\( (for | with) <words> \) | (for | with) <words>] (is | :) amount=(<dice> | <n>) <stop>`,

			Lucky:      `<if> [<youare> | you be] lucky <stop> | <first> lucky (? | :)`,
			Unlucky:    `<if> [<youare> | you be] (unlucky | not lucky) <stop> | <first> unlucky (? | :)`,
			Succeed:    `<if> (you (succeed | pass) [the test] | [<youare>] successful) <stop>`,
			Fail:       `<if> (you fail [the test] | [<youare>] (unsuccessful | not successful)) <stop>`,
			UnderSkill: `if <roll> <under> your [current] skill [score] <stop>`,
			OverSkill:  `if (<roll> (greater | higher | more) [than your [current] skill [score]] | (the (result | roll | total) | it) exceeds your [current] skill [score]) <stop>`,
			Faces: `(if [, however ,] <roll> | on a (roll | result | throw) of | <start> on) <faces> <stop>
				| <start> (if | for) <faces> <stop> | <start> <faces> (: | , | \) | <stop>)`,
			Win: `(<if> | when | once) you (bare=(win | have won | are victorious | are the victor) [(the | this) (fight | battle | combat | duel) | against <words>]
				| [<manage>] <beat> <foe> | have (defeated | killed | slain | beaten) <foe> | <manage> bare=win) <stop>`,
			Survive:   `<if> you survive [(the | this) (fight | battle | combat | attack | assault | encounter)] <stop>`,
			Flee:      `[<after> [,]] (<if> you [<wish> [to]] | wish=(you (may | can)) [choose to | also]) <flee> (<stop> | by)`,
			Destroyed: `<if> (your robot (is | has been) destroyed | (your robot's (defence | defense | armour) | the (defence | defense | armour) of your robot) [score] (is reduced | falls | drops) to (0 | zero)) <stop>`,
			Lose:      `<if> you (lose [(the | this) (fight | battle | combat | duel)] | are (defeated | beaten | killed | slain) | die) <stop>`,
			Check: `if you ((not=(do not | don't) (have | possess | own | know) | <own>) <things> [[,] wish=(and <wish>) [to] [<words>]]
				| (have | 've) [not=(not | never)] [already] (been visited=here | visited=visited this place) [before | already]
				| piloting=(are (piloting a robot | not=(on foot)))) <stop> | <first> do you <own> <things> asked=?`,
			Ask:  `<first> (do you <own> <things> | have you [got] <things> | have you [already] been visited=here [before | already]) <end>`,
			IfSo: `<start> (if so | if you (do | have) [so] | if you [do] have one=one | if yes | in (that | which) case) <stop> | <first> then=then`,
			Otherwise: `<start> (otherwise | failing that | if you (do not | don't) (have | possess) (one | it | any | them | (this | that | these | such a) <words>) <stop> | if (not | you (do not | don't | have not | haven't | are not | aren't)) <stop>
				| if you ((do not | don't) (wish | want) | (would | 'd) (rather | prefer) not | (choose | decide | prefer) not) [to] [<words>] ,)`,
			Having: `if you (have | 've | possess | own | carry | know | are (carrying | wearing | wielding | in possession) | (do not | don't) (have | possess | know) | haven't)
				| if (this | that | it) (kills | has killed) you | if your robot | <first> (do you (have | possess | know) | have you)`,
			Wish: `<if> you [now | still | not=(do not | don't)] (rather=(would rather | prefer | would prefer) | <wish>) | <first> to`,
			If: `if | unless | <start> (should you | provided | providing | in case | lacking | failing | suppose | supposing) | in the absence of | for (lack | want) of | at the slightest | depending on
				| <first> (without <named> | anyone who | whoever)
				| <first> (drink | eat | touch | open | take | accept | refuse) [<words>] and you`,

			MayDo:    `you (may | can | could) | <first> (will you | do you <wish>) | <start> (choose | pick | select) (<n> | between | from | any | either | only) | for sale`,
			Option:   `may | might | can | could | would | will | 'll | or | either | choose | optional | optionally | up to`,
			Negation: `not | no | never | cannot | can't | don't | doesn't | won't | didn't | without | instead | except | avoid | nor`,
			Lasting:  `(each | every) [<n> | other | second | third] (time | [attack | combat] round | hit | blow | wound) | whenever | (for | during | in) (the duration of | the rest of) | (for | during | in) (this | the next | the coming) (fight | battle | combat) | from now on | at any time`,
			Timing: `each | every | per | when | once | until | while | during | temporarily | twice | times | later | next | extra | only | initial | permanently | daily
				| <first> (with | wearing) (<named> | <words> , you (lose | gain | regain))`,
			Also: `also | too | as well | in addition | a further | another`,
			Amend: `(lose | deduct | subtract | gain | regain) [only | just] <n> (<stop> | instead | more | less | fewer) | only (lose | deduct) | (lose | deduct) (only | nothing | half | double)
				| (ignore | disregard) (this | that | the) [damage | loss | penalty | wound] <stop> | (ignore | disregard) (this | that | the) (damage | loss | penalty | wound)
				| (this | that | the) (penalty | loss | bonus | damage | reduction) (lasts | applies | only | does not | is (only | temporary | doubled | halved)) | this is (doubled | halved)
				| (regain | recover | restore) (it | them | these | those) [points] (after | when | once | at the end)`,
			RuleWord: `<CAPITALS> <anyscore> | (<n> | <dice>) [more | extra | additional] [<points> of] (<anyscore> | damage) | <anyscore> (<points> | score | total | test | roll)
				| (test | tests | testing) [your] (luck | skill) | your (stamina | endurance) | (roll | rolling | throw | rolled) (<n> | a | an | the | another) [six-sided] <dieword> | (roll | throw) <dice> | <n> <dieword>
				| attack (strength | force | round | rounds) | codeword | code word | (add | adding | subtract | deduct | multiply) <n>
				| (find | take | pay | give | gain | lose | receive | spend | add | deduct | cross off | eat | remove) [<words>] <n> (<counter> | gold | provision | provisions | meal | meals)
				| again=((roll | throw | try) again | re-roll | reroll) | (cross (it | them) off | (erase | deduct) (it | them)) <stop> | [the] same (scores | statistics | stats)
				| (turn | go) to (that | the | this) [new | secret] (paragraph | section | number | reference)`,
			SheetWord: `(adventure | character) sheet | (to | in | on | from) your (possessions | equipment | inventory | list | notes) | make a note`,
			FightWord: `fight | fighting | combat | battle | wound | wounds | wounded | hit | hits | strike | strikes | round | rounds | win | wins | defeat | kill | survive | lose | attack | attacks
				| resumed=((continue | resume | finish | carry on with | return to) (the | your) (fight | battle | combat) | (continue | keep) fighting | fight on)`,
			DiceWord:  `roll | rolled | rolls | result | total | double | lucky | unlucky | succeed | fail | successful | unsuccessful`,
			AllAtOnce: `together | at the same time | simultaneously | (all | both) at once | attack=((all | both) [of them] attack [you] at once)`,
			Flight:    `flee | fleeing | escape | escaping`,
		},
	}
}
