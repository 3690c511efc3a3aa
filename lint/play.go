package lint

// playRules are those that follow real plays.
var playRules []*rule
