package parser

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/statblock"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// gatherRobots lists the robots to pilot, wherever they are printed, so that any mark can name them.
func (c *compiler) gatherRobots() {
	index := map[string]int{}
	for _, p := range c.passages {
		for i := range p.blocks {
			if !c.isRobot(p.blocks[i]) {
				continue
			}
			var robot schema.Robot
			p.withTokens(func(tokens []words.Token) { robot = c.statReader(p, tokens).Robot(&p.blocks[i]) })
			robot.Paragraph = p.ID
			if p.robots == nil {
				p.robots = map[int]*schema.Robot{}
			}
			p.robots[i] = &robot
			p.found.Define(found.Robot, robot.ID, robot.At)
			if n, seen := index[robot.ID]; !seen {
				index[robot.ID], c.Book.Robots = len(c.Book.Robots), append(c.Book.Robots, robot)
			} else if first := c.Book.Robots[n]; len(first.Rules)+len(robot.Rules) == 0 &&
				(first.Defence != robot.Defence || first.Speed != robot.Speed || first.Bonus != robot.Bonus) {
				p.found.Fault("stat-block", robot.At,
					i18n.T("%s has other figures at %s.").With(robot.Name, first.At),
					i18n.T("Make them agree, or give this robot a name of its own."))
			}
		}
	}
}

func (c *compiler) isRobot(block statblock.Block) bool {
	return c.Book.Rules != schema.NoRules && block.Kind(c.Book.Rules) == statblock.Robot
}

// finishRobots gives each robot the tags and fight rules of its marks. A robot printed again takes the first that it is given.
func (c *compiler) finishRobots() {
	index := map[string]*schema.Robot{}
	for i := range c.Book.Robots {
		c.Book.Robots[i].Rules = nil
		index[c.Book.Robots[i].ID] = &c.Book.Robots[i]
	}
	for _, p := range c.passages {
		for i := range p.blocks {
			if printed := p.robots[i]; printed != nil {
				robot := index[printed.ID]
				robot.Tags = slices.Compact(slices.Sorted(slices.Values(append(robot.Tags, printed.Tags...))))
				if robot.Rules == nil {
					robot.Rules = printed.Rules
				}
			}
		}
	}
}
