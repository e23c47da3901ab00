package bot

import "snakepit/arcade"

// A temper holds the planner's settings. They were fitted by play, for each kind of level.
// Work is counted in imagined steps, and costs are in sixty-fourths of a step.
type temper struct {
	// The search for a long life.
	Margin     int // steps that a plan should live beyond one length of the snake
	RoomShare  int // under missiles, the most steps to ask for, in percent of the free cells
	Novelty    int // the most that breaking a habit costs, where a free side costs 16
	Foresight  int // a side counts as free if the tail is this near to leaving it
	Retry      int // how much later a dead end must be reached to be tried again
	Backtrack  int // the work of one search, in tenths of the steps that it lacks
	UpkeepWork int // on each step, if the plan falls short
	TrialWork  int // on each route to fruit
	HuntWork   int // on all routes of one hunt

	// The search for routes. "Full" settings are added in proportion to the board's fill.
	Slack, FullSlack       int // steps beyond the least
	OpenSide, FullOpenSide int // the cost of a free cell beside the route
	Lasting                int // how long a segment must outlast the meal to be worth lying against
	Nodes                  int
	Finalists              int // the routes whose outlook is judged
	NextMeal               int // the cost of each step that the next fruit is expected to take
	LongestWait            int // the steps charged for a cell that is out of reach
	Shortfall              int // the cost of each step by which a life falls short
	Shot                   int // the cost of running into a missile
	Dodging                int // the length up to which each new missile calls for a new route
	Spare                  int // growth imagined on top of a meal's, to leave room for surprises
	NewWall, DeadEnd       int // in steps, for a new bomb: each open side of an open neighbour; each dead end that it makes

	// After hunts that failed.
	MoreSlack, MoreNoise int // for each failure
	LongestRest          int // steps between hunts
	Patience             int // steps of hunger before it takes risks
	Despair              int // further steps until it takes any
}

var usual = temper{
	Margin: 30, RoomShare: 100, Novelty: 40, Foresight: 2, Retry: 4, Backtrack: 20, UpkeepWork: 2000, TrialWork: 4000, HuntWork: 30000,
	Slack: 6, FullSlack: 20, OpenSide: 10, FullOpenSide: 60, Lasting: 5, Nodes: 20000, Finalists: 16,
	NextMeal: 64, LongestWait: 150, Shortfall: 64, Shot: 256, Dodging: 80, NewWall: 3, DeadEnd: 30,
	MoreSlack: 4, MoreNoise: 16, LongestRest: 8, Patience: 400, Despair: 1400,
}

func temperFor(rules arcade.Mechanics) temper {
	t := usual
	return t
}
