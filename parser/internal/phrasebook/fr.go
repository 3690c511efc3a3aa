package phrasebook

func french() Table {
	return Table{
		Lang: "fr",
		Numbers: map[string]int{
			"zero": 0, "un": 1, "une": 1, "deux": 2, "trois": 3, "quatre": 4, "cinq": 5, "six": 6, "sept": 7, "huit": 8, "neuf": 9, "dix": 10,
			"onze": 11, "douze": 12,
		},
		Ordinals: map[string]int{"premier": 1, "deuxieme": 2, "second": 2, "troisieme": 3, "quatrieme": 4},
		Common:   "le la les vous votre et de du des un une si au rendez est dans",
		Unsafe: `si ou et mais ne n pas jamais sans avant après jusqu pendant durant tant quand lorsque chaque par seulement moins plus
			fois lieu pouvez peut devez premier assaut assauts combat habileté endurance chance destin défense points point dé vous en rendez`,
		Joiners:       "et puis alors donc mais ensuite maintenant aussi chanceux malchanceux sinon",
		Enders:        "et puis alors mais vous si avant",
		Ands:          "et mais avant si",
		Ors:           "ou",
		Qualifiers:    "un une avec grâce rapidement vite seul seule indemne",
		Followers:     "si s et ou puis pour afin sans en mais vous alors rendez sinon dès quand lorsque après avant car avec tout immédiatement maintenant qui par comme là directement aussitôt",
		Abbreviations: "m mme mlle dr st ste cf",
		Links: Links{
			Sure: `(rendez-vous | rendezvous | rends-toi | (vous | te | se) (rendant | rendre) | vous vous (rendez | rendrez | rendiez) | reportez-vous | vous (reporter | reportant)) [<vite>] [<vite>] (<au> [: | -] | à la page)
				| <aller> [<vite>] (au | à la | vers le) <label>`,
			Likely: `<aller> [<vite>] [<vite>] (au | vers le | à la page) | (mène | mènent | mènera | conduit | conduisent | conduira | ramène | amène | pour cela | pour ce faire) [<vite>] <au>
				| rendez-vous [<vite>] [à | en | <label>] | (rdv | voir) [<au>] | voir le <label> | → | - >`,
			Echo:     `<au>`,
			Almost:   `au [<label>] | (vers | direction | sera) le | (allez | aller) en | paragraphe | section | §`,
			Again:    `(revenez | retournez | reprenez | recommencez | revenant | retournant | revenir | retourner | rendez-vous) [<vite>] au début (du | de ce) (paragraphe | chapitre)`,
			Never:    "endurance habileté chance défense égal égale supérieur supérieure inférieur inférieure jusqu total",
			Units:    "points point étage rue avenue boulevard heures h mètres % janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
			Choosing: "ou si pouvez allez préférez soit ?",
			Pointing: ", ( ; : ... ou sinon alors nord sud ouest gauche droite",
		},
		Parts: map[string]string{
			"vite": `[,] (alors | donc | ensuite | maintenant | immédiatement | directement | aussitôt | vite | plutôt | enfin | d'abord | sans tarder | sans attendre
				| dans ce cas | en ce cas | à présent | pour cela | pour ce faire | tout de suite | de nouveau | à nouveau | sinon | cette fois | simplement | aussi | également | finalement) [,]`,
			"label": `(paragraphe | section | chapitre | numéro | n ° | n º | no | §) [numéro | n ° | n º] [#] | #`,
			"au":    `au [<label>] | à la section`,
			"aller": `allez | aller | allant | va | retournez | retourner | retournant | retourne | revenez | revenir | revenant | continuez | continuer | poursuivez | poursuivre | passez | filez | courez | reprenez`,

			"si":       `si [, ] [au contraire | en revanche | par contre | toutefois | cependant] [,]`,
			"devez":    `[vous (devez | allez devoir) | il vous faut | il faut] [alors | maintenant | donc | à présent]`,
			"adv":      `[alors | donc | aussitôt | aussi | également | immédiatement | maintenant | à présent | encore | ainsi | tout de même | néanmoins | cependant]`,
			"score":    `score=(habileté | habilité | endurance | chance | destin)`,
			"anyscore": `habileté | endurance | chance | destin | défense`,
			"points":   `point | points | pt | pts`,
			"de":       `de | d`,
			"count":    `count=<n> (dé | dés) [à six faces] | count=<dice> | count=(le dé)`,
			"rollit":   `<start> ((lancez | jetez) <adv> | <devez> (lancer | jeter)) <count>`,
			"amount":   `amount=(<dice> | <n>)`,
			"your":     `(votre | vos) [(total | points) [actuel] <de>] [points <de>] (<score> | counter=<counter>) [actuel | actuelle]`,
			"share":    `<amount> ([[de] <points>] [supplémentaire | supplémentaires] <de> <score> | [<points> <de>] counter=<counter>)`,
			"shares":   `<share> [, <share>] [[,] (et | ainsi que) <share>]`,
			"armour":   `<amount> <points> de score=défense`,
			"result":   `result=((le | ce) (résultat | chiffre | nombre | total) [obtenu])`,
			"thatmany": `result=autant de points <de> <score>`,
			"reason":   `[(pour | à cause | en raison | dans | sous) <words>] <stop>`,
			"otez":     `(déduisez | ôtez | retranchez | retirez | enlevez | soustrayez | rayez) [vous] <adv> | <devez> (déduire | ôter | retrancher | retirer | enlever)`,

			"roll": `vous (faites | obtenez | tirez | avez (fait | obtenu | tiré)) | (le | ce | votre) (résultat | total | chiffre | nombre) [obtenu] est | le dé (indique | donne) | c'est`,
			"face": `[un | le] face=<n>`,
			"span": `[de | d] <face> (à | -) upto=<n> | [un (chiffre | nombre | résultat | total)] [compris] entre <face> et upto=<n>`,
			"faces": `(<span> | <face>) [(, | [,] ou) (<span> | <face>)] [(, | [,] ou) <face>] [(, | [,] ou) <face>] [[,] ou <face>]
				| atleast=<n> (ou (plus | davantage) | et plus) | au moins atleast=<n> | atmost=<n> ou moins
				| [un (chiffre | nombre | résultat | total)] (supérieur ou égal à atleast=<n> | inférieur ou égal à atmost=<n> | supérieur à above=<n> | inférieur à below=<n> | odd=impair | even=pair)
				| plus de above=<n> | moins de below=<n> | other=((tout | un | n'importe quel) autre (chiffre | nombre | résultat) | autre chose)`,
			"total":    `<si> <roll> [un (résultat | total | chiffre | nombre)] | s'il [lui] est`,
			"habilete": `à (votre [total [actuel] d] | vos points d) habileté [actuelle | du moment]`,

			"foe":   `foe=<words>`,
			"beat":  `vaincre | tuer | battre | terrasser | abattre | détruire | éliminer`,
			"fight": `(du | de ce | le | ce) (combat | duel | affrontement) | de l'affrontement`,
			"after": `(après | au bout de) rounds=<n> (assaut | assauts) | (après le | à l'issue du) rounds=(premier | deuxième | second | troisième | quatrième) assaut`,
			"wish":  `souhaitez | voulez | désirez | préférez | décidez | choisissez | osez | tenez | avez envie | jugez`,

			"named":    `[un | une | le | la | l | les | des | du | de la | de l | <de> | votre] [mot [de] code | mot | discipline [de | d | de la | de l | du]] ["] thing=<thing> ["]`,
			"things":   `<named> [(and=et | or=ou) <named>] [sur vous | en votre possession | sur <sheet>] | [au moins] atleast=<n> counter=<counter> [ou plus]`,
			"own":      `(avez | possédez | détenez | portez | connaissez | maîtrisez) [encore | toujours | déjà] | disposez | avez [déjà] (noté | inscrit | appris) | êtes en possession`,
			"venu":     `(venu | venue | passé | passée) [\( e \) | · e] [par] visited=ici [auparavant]`,
			"password": `[le] [mot [de] code | mot | code] ["] codeword=<codeword> ["]`,
			"sheet":    `votre feuille d'aventure`,
			"quest":    `(votre | l) (aventure | quête | mission | vie | voyage | histoire)`,
		},
		Phrases: map[Kind]string{
			Neutral: `si vous êtes (toujours | encore) alive=(en vie | vivant | vivante | debout | de ce monde) <stop>
				| (s'il | si elle | si votre (adversaire | ennemi)) (est (toujours | encore) (en vie | vivant | vivante | debout) | survit | vit encore) <stop>
				| (comme | même | voir | savoir | demandez | demande | demandant | vérifier) (si | s'il)
				| vous pouvez à peine | vous pouvez (voir | entendre | sentir | apercevoir | distinguer | lire | constater)
				| vous ne pouvez pas (fuir | prendre la fuite) | <first> pour (le | la | l | un | une | votre | ce | cette | avoir) | (poursuivez | continuez) (votre | la) lecture | lisez la suite
				| tenter votre chance (ailleurs | du côté | auprès) | sans (dépasser | excéder) votre total (de départ | initial) | <si> <roll> : <end>`,
			Regardless: `dans (tous les | les deux) cas | dans un cas comme dans l'autre | quoi qu'il (en soit | arrive) | quel que soit le résultat | que vous soyez chanceux ou [non | malchanceux]`,

			TestLuck:  `(<start> (tentez | testez) <adv> | <start> <devez> (tenter | tester)) [à nouveau | de nouveau] votre chance [à nouveau | de nouveau] [pour (voir | savoir) si [vous] <words>] <stop>`,
			TestSkill: `(<start> testez <adv> | <start> <devez> tester) [à nouveau | de nouveau] votre habileté <stop> | <start> (faites | effectuez) un test d'habileté <stop>`,
			Roll:      `<rollit> [[,] et comparez (le | ce) (résultat | total) [obtenu] <habilete>] <stop>`,
			Loss: `<start> <your> (diminue | baisse | est (réduit | réduite | diminué | diminuée)) de <amount> [<points>] <stop> | <start> votre robot perd <adv> <armour> <stop> | <start> (vous (perdez | avez perdu | venez de perdre) | perdez) <adv> <shares> <reason> | , perdant <adv> <shares> <stop>
				| caused=(vous ((fait | font | faisant | a fait) <adv> perdre | coûte | coûtent | coûtant | ôte | enlève | retire)) <adv> <shares> <stop>
				| <start> <otez> (<shares> [(de | à) votre total] | <amount> [<points>] (de | à) <your> [et <amount> [<points>] (de | à) <your>]) <reason>
				| <start> ((réduisez | diminuez) <adv> | <devez> (réduire | diminuer)) (<your> <de> <amount> [<points>] [et <your> <de> <amount> [<points>]] | <de> <amount> <points> <your>) <reason>
				| (<rollit> [,] et | <start>) (<otez> <result> de <your> | [vous] perdez <thatmany>) <stop>`,
			Gain: `<start> votre robot (gagne | regagne | récupère) <adv> <armour> <stop> | <start> [vous] (gagnez | regagnez | récupérez | reprenez | recouvrez) <adv> <shares> <reason>
				| <start> (ajoutez | rajoutez) [vous] <adv> (<shares> [à votre total] | <amount> [<points>] à <your> [et <amount> [<points>] à <your>]) <reason>
				| <start> augmentez <adv> (<your> <de> <amount> [<points>] | <de> <amount> <points> <your>) <reason>
				| caused=((ce qui | cela | ceci) vous (fait (gagner | regagner | récupérer) | rend | redonne | rapporte)) <shares> <stop>
				| (<rollit> [,] et | <start>) (ajoutez <result> à <your> | [vous] (gagnez | regagnez | récupérez) <thatmany>) <stop>`,
			Refill: `<start> (ramenez | rétablissez | remontez) <adv> votre [total <de>] <score> à son (total | niveau) (de départ | initial) <stop>
				| <start> [vous] (retrouvez | récupérez) <adv> votre total (de départ <de> <score> | <de> <score> de départ) <stop>`,
			Note:  `<start> (notez | inscrivez | cochez | écrivez) <adv> [sur <sheet>] <password> [sur <sheet>] <stop>`,
			Erase: `<start> (effacez | rayez | barrez) <adv> <password> [de <sheet>] <stop>`,
			Ending: `<start> <quest> (se termine | s'achève | s'arrête | prend fin | finit | est (terminée | finie | achevée | terminé)) <adv> [ici | là] [tragiquement]
				[([,] (dans | sur | au | sous) | ,) <words> | [,] (et | en même temps que | avec | ainsi que) <quest> [aussi | avec elle]] <end>
				| <start> (ici | ainsi | c'est (ici | ainsi) que) (se termine | s'achève | prend fin) <quest> <end> | <start> c'est la fin de <quest> <end>
				| <first> fin <end> | <start> vous êtes (mort | morte) <end>`,
			InTurn: `[(combattez | affrontez) <words> [,] | vous (devez | allez) les (combattre | affronter)] ((l'un | l'une) après l'autre | les uns après les autres | un (par | à) un | une (par | à) une | [chacun] à tour de rôle | un seul à la fois) <stop>`,
			Guard:  `votre défense [\( contre <words> \) | [,] contre <words> [,]] (est [alors] (de | égale à) | :) amount=<n> <stop> | <start> votre défense [,] short=de amount=<n> <stop>`,
			Blow: `votre force d'attaque [\( (pour | avec) <words> \) | (pour | avec) <words>] (est [alors] (de | égale à) | :) amount=(<dice> | <n>) <stop>
				| <start> votre force d'attaque [,] short=de amount=(<dice> | <n>) <stop>`,

			Lucky:      `(<si> vous (êtes | avez été) | <start>) (chanceux | chanceuse) [\( se \) | · se] <stop> | <si> (la chance (vous sourit | est avec vous) | vous avez de la chance) <stop>`,
			Unlucky:    `(<si> vous (êtes | avez été) | <start>) (malchanceux | malchanceuse) [\( se \) | · se] <stop> | <si> vous n'êtes pas (chanceux | chanceuse) <stop>`,
			Succeed:    `(<si> vous réussissez [ce test | le test] | en cas de (réussite | succès)) <stop>`,
			Fail:       `(<si> vous (échouez | ratez) | en cas d'échec) <stop>`,
			UnderSkill: `<total> (inférieur ou égal | égal ou inférieur) (<habilete> | short=<stop>) <stop>`,
			OverSkill:  `(<total> | <si> (le | ce) (résultat | total) [obtenu] lui est) [strictement] supérieur [<habilete>] <stop>`,
			Faces:      `(<si> <roll> | s'il est | <start> (sur | avec | pour) [un résultat de]) <faces> <stop> | <start> <faces> (: | , | \) | <stop>)`,
			Win: `<si> vous (bare=(êtes (vainqueur | victorieux | victorieuse) | [en] sortez (vainqueur | victorieux | victorieuse) | l'emportez | gagnez | triomphez | remportez la victoire) [<fight>]
					| (êtes vainqueur | triomphez | venez à bout) <foe> | remportez <fight> | en venez à bout
					| (parvenez | réussissez | arrivez) à ((le | la | les | l) <beat> [tous | toutes] [les deux] | <beat> <foe> | en venir à bout | l'emporter)
					| (le | la | les | l) (tuez | battez | terrassez | abattez | détruisez | avez (vaincu | vaincue | vaincus | tué | tuée | tués)) [tous | toutes] [les deux]
					| (tuez | battez | terrassez | avez (vaincu | tué | battu)) <foe>) <stop>
				| (bare=(en cas de victoire) | une fois vainqueur | (quand | lorsque | dès que | une fois que) vous (l | les) (aurez | avez) (vaincu | vaincue | vaincus | tué | tuée | tués)) <stop>`,
			Survive: `<si> vous [y] survivez [à (ce | cet | cette | son | sa | la) (combat | assaut | attaque | riposte) | au combat] <stop>`,
			Flee: `[<after> [,]] (<si> vous (prenez la fuite | fuyez | <wish> [de] (prendre la fuite | fuir | vous enfuir))
				| wish=(vous (pouvez | pourrez | avez (le droit | la possibilité) de)) [aussi | également] [[,] <after> [,]] (prendre la fuite | fuir | vous enfuir) | <first> pour (prendre la fuite | fuir)) [(par | vers) (le | la | les | l) <words>] [à tout moment | (pendant | durant) le combat] [<after>] (<stop> | en)`,
			Destroyed: `<si> (votre robot (est | a été) détruit | ((la défense | le total de défense) de votre robot | votre défense) (tombe | est (réduite | réduit) | descend) à (0 | zéro)) <stop>`,
			Lose:      `(<si> vous (êtes (vaincu | vaincue | battu | battue | tué | tuée) | mourez | succombez | perdez [<fight>]) | en cas de défaite) <stop>`,
			Check: `<si> vous ((not=(ne | n) (avez | possédez | détenez | connaissez | maîtrisez) pas [noté | appris] | <own>) <things> [[,] wish=(et [(que | si) vous] <wish>) [vous en servir | en faire usage | <words>]]
				| (êtes déjà | not=(n'êtes (jamais | pas encore))) <venu>
				| piloting=(pilotez un robot | êtes aux commandes d'un robot) | piloting=(êtes not=(à pied))) <stop> | <first> (avez | possédez | connaissez | maîtrisez) vous <things> asked=?`,
			Ask:  `<first> ((avez | possédez | connaissez | maîtrisez) vous <things> | êtes-vous déjà <venu>) <end>`,
			IfSo: `<start> (si oui | si (c'est | tel est) le cas | dans l'affirmative | <si> vous en (avez | possédez) one=(un | une)) <stop> | <first> ((dans | en) ce cas | then=alors)`,
			Otherwise: `<start> (sinon | autrement , | dans (le cas contraire | la négative) | à défaut <stop>
				| si (non | (ce | tel) n'est pas le cas | vous n'en (avez | possédez) pas | vous ne (l'avez | (le | la | les) possédez) pas | vous ne l'êtes pas | vous (n'avez | ne possédez) pas (cet | cette | ce | ces) <words>) <stop>
				| si vous ne [le] (souhaitez | voulez | désirez) pas [<words>] ,)`,
			Having: `<si> vous [en | l | le | la | les] (avez | possédez | détenez | portez | connaissez | maîtrisez | disposez | pilotez | êtes (déjà | en possession | muni | équipé | aux commandes))
				| <si> vous (ne | n) [en | l | le | la | les] (avez | possédez | connaissez | maîtrisez | pilotez)
				| <si> (vous en mourez | (cela | ce coup | cette blessure) vous (tue | a tué) | votre robot | le destin vous) | <first> (avez | possédez | connaissez) vous`,
			Wish: `<si> vous (rather=préférez | [not=(ne | n)] [le] <wish>) | <first> pour`,
			If: `<start> si | si (vous | tu | votre | vos | le | la | les | l | un | une | elle | elles | ce | c | cela | cette | cet | ces | son | sa | ses | on | jamais) | s'il | s'ils | à moins | à condition | sauf | au cas où | en cas <de>
				| faute <de> | à défaut <de> | en l'absence <de> | le cas échéant | (au | à la) moindre | selon (que | qu) | pourvu (que | qu) | <first> par <words> , vous (perdez | gagnez)
				| <first> (sans <named> | quiconque | celui qui)
				| <first> (buvez | mangez | touchez | ouvrez | prenez | acceptez | refusez) [<words>] et vous`,

			MayDo:    `vous (pouvez | pourrez | pourriez | avez (le droit | la possibilité)) | <first> (allez | voulez | souhaitez | désirez) vous | libre à vous | <start> choisissez | à vendre | au choix`,
			Option:   `peut | peuvent | pouvez | pourra | ou | soit | choix | éventuellement | permet | permettra | jusqu'à`,
			Negation: `ne | n | jamais | aucun | aucune | sans | au lieu | évitez | éviter | ni`,
			Lasting: `chaque (fois | assaut | coup | blessure) | toutes les fois | tous les <n> assauts | (pendant | durant | pour) [toute] la durée | (pendant | durant | pour | lors de | au cours de) [tout] (ce | le prochain | votre prochain) combat
				| (pendant | durant) [tout] le combat | désormais | dorénavant | à tout moment`,
			Timing: `chaque | quand | lorsque | lorsqu | dès (que | qu) | une fois | pendant | durant | tant (que | qu) | temporairement | fois | seulement | de départ | définitivement
				| (tous | toutes) les (<n> | jours | tours | heures | minutes | nuits) | par (assaut | tour | heure | jour | <thing>)
				| <first> (avec | muni <de> | grâce à) (<named> | <words> , vous (perdez | gagnez | regagnez | récupérez))`,
			Also: `aussi | également | en outre | de plus | supplémentaire | supplémentaires`,
			Amend: `en (perdez | perdrez | déduisez | retirez | gagnez | regagnez | récupérez) [alors] ([que | qu | seulement] <n> | aucun | pas | le double)
				| ne perdez (que | qu | rien) | (ignorez | ne tenez pas compte de) (cette | ces) (perte | pénalité | blessure | dégâts | dommages)
				| (cette | ce) (perte | pénalité | bonus | malus | réduction) (ne | n | vaut | dure | s'applique | est (temporaire | doublée | valable))
				| les (récupérerez | regagnerez | retrouverez)`,
			RuleWord: `<CAPITALS> <anyscore> | <points> [supplémentaire | supplémentaires] <de> (<anyscore> | dommages | dégâts | force) | total <de> <anyscore> | <n> <points>
				| (tentez | tenter | tentant | testez | tester) [<words>] votre (chance | habileté | destin) | (tente | teste) ta chance | <n> (pe | pv) | votre (endurance | habileté)
				| (lancez | lancer | jetez | jeter | relancez | lançant) [alors | à nouveau] (<n> | le | les) (dé | dés) | (lancez | jetez) <dice>
				| force d'attaque | <n> (assaut | assauts) | mot [de] code | (ajoutez | ajouter | retranchez | soustrayez | multipliez | déduisez) <n>
				| (trouvez | prenez | payez | payer | donnez | gagnez | perdez | recevez | ajoutez | rayez | déduisez | retirez | dépensez | empochez | ramassez) [<words>] <n> (<counter> | pièce d'or | pièces d'or | repas | provision | provisions)
				| again=(relancez | recommencez) | (payez | effacez | rayez | déduisez) (le | la | les) <stop> | mêmes (totaux | caractéristiques)
				| (rendez-vous | vous rendre) au (paragraphe | numéro)`,
			SheetWord: `feuille d'aventure | (à | de | dans) votre (équipement | inventaire)`,
			FightWord: `combat | combattre | combattez | affronter | affrontez | battre | blesse | blessez | blessé | blessure | touche | touchez | touché | assaut | assauts | vainqueur | vaincre | vaincu | tuez | tuer | survivez | perdez | attaque | détruit | blessée | blessés | touchée
				| attaquent | attaquer | resumed=((reprenez | continuez | poursuivez | terminez) (le | votre) combat | le combat (reprend | continue | se poursuit))`,
			DiceWord:  `faites | obtenez | résultat | total | chiffre | double | chanceux | malchanceux | réussissez | échouez`,
			AllAtOnce: `ensemble | en même temps | simultanément | à la fois`,
			Flight:    `fuite | fuir | fuyez | enfuir`,
		},
	}
}
