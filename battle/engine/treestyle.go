package engine

import (
	"snakepit/battle"
	"snakepit/battle/internal/mcts"
	"snakepit/battle/internal/nn"
	"snakepit/battle/internal/position"
)

// A treeStyle says how alpha-beta and the tree share the choice of a move.
type treeStyle struct {
	// paranoidPercent is alpha-beta's part of the budget.
	paranoidPercent int64
	// A trap is a move that enemies could punish within trapTurns. It loses trapCost of its value.
	trapTurns int
	trapCost  float32
	// enemies is how they differ from the equals that the networks learnt from.
	enemies mcts.Enemies
	// youngBonus is added to the chance of the move that was best when the tree was young.
	youngBonus float32
}

var (
	// A tree without a policy is shallow, and relies on alpha-beta to see danger.
	waryStyle = treeStyle{paranoidPercent: 30, trapTurns: position.MaxPly, trapCost: 0.5}
	// A tree with one sees most danger itself. It expects a longer snake to attack only some of
	// the time, and the cost keeps it from relying on that.
	snailStyle = treeStyle{paranoidPercent: 5, trapTurns: 3, trapCost: 0.15, enemies: mcts.Enemies{Edge: 2}}
	// On an open board, a snake that expects every cell to be contested gives up too many.
	standardStyle = treeStyle{paranoidPercent: 5, trapTurns: 3, trapCost: 0.05, enemies: mcts.Enemies{Edge: 2, Fear: 0.15}}
	// Where room runs out, even a snake with no chance to win goes on taking it from us.
	royaleStyle = treeStyle{paranoidPercent: 5, trapTurns: 3, trapCost: 0.05, enemies: mcts.Enemies{Edge: 2, Greed: 0.4, Fear: 0.15}}
	// While there is room, a large tree falls behind a small one in the race for food. So it only corrects clear mistakes.
	earlyRoyaleStyle = treeStyle{paranoidPercent: 5, trapTurns: 3, trapCost: 0.05, enemies: royaleStyle.enemies, youngBonus: 0.05}
	// In constrictor a meeting of heads kills both, so a snake that always gives way gets no room.
	constrictorStyle = treeStyle{paranoidPercent: 5, enemies: mcts.Enemies{Greed: 0.7, Fear: 0.1, FearAtRoot: true}}
)

func (j *job) treeStyle() *treeStyle {
	switch kind := nn.KindOf(j.state); {
	case j.networks.Tree.Policy == nil:
		return &waryStyle
	case kind.Ruleset == battle.Constrictor:
		return &constrictorStyle
	case kind.Ruleset == battle.Royale && nn.Shrinks(j.state.Rules) && isRoomy(j.state):
		return &earlyRoyaleStyle
	case kind.Ruleset == battle.Royale:
		return &royaleStyle
	case kind.Snail:
		return &snailStyle
	}
	return &standardStyle
}

// A board is roomy while snakes and hazards cover less than these parts of it. In royale on
// 11×11 that holds until the third shrink.
const (
	roomySnakePercent  = 30
	roomyHazardPercent = 20
)

func isRoomy(s *battle.State) bool {
	return snakePercent(s) < roomySnakePercent && 100*len(s.Hazards) < roomyHazardPercent*s.Width*s.Height
}

// snakePercent returns the part of the board that the snakes' segments would cover.
func snakePercent(s *battle.State) int { return 100 * nn.Segments(s) / (s.Width * s.Height) }

// minTreeNodes is the budget below which a tree sees too little.
const minTreeNodes = 1000

// suitsTree reports whether the job's move is for a tree to choose.
func (j *job) suitsTree() bool { return j.plays && j.treeFits() }

// treeFits reports whether a tree can search the job's position within its limits. A tree
// has no depth to limit, and too many combinations of moves in a larger crowd.
func (j *job) treeFits() bool {
	snakes := len(j.state.Snakes)
	return snakes > 2 && snakes <= mcts.MaxSnakes && j.maxDepth == maxDepth && j.maxNodes >= minTreeNodes
}
