package rulebook

const (
	wound        = 2
	luckyDealt   = 2
	unluckyDealt = -1
	luckyTaken   = -1
	unluckyTaken = 1
	luckCost     = 1
	speedBonus   = 1
	parryPenalty = 2
	fateTarget   = 7
)
