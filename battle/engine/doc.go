// Package engine is a Battlesnake bot that searches. It plays every ruleset, board size
// and number of snakes that package battle allows. It plays out snail trails and royale's
// next shrink. Other hazards are taken as they stand in the position, so any map works.
//
// # Using it
//
// [New] returns an [Engine], which is a [battle.Bot] and is safe for any number of games
// at once. [Options] limit each search by time, nodes or depth.
//
//   - [Engine.Move] chooses a move to play.
//   - [Engine.Judge] gives the chance to win after each move.
//   - [Engine.Analyze] gives each move an exact alpha-beta score and a line of play.
//   - [Engine.ProveLoss] asks only whether one move loses by force, and looks much further.
//
// Package snakepit/battle/train makes other [Weights] for it.
//
// # How it chooses a move
//
// The main search is iterative-deepening alpha-beta. Snakes really move at the same time,
// so the search is paranoid: we choose, the enemies answer as if they had seen our move,
// and then all moves resolve together.
//
//	maxNode   our move                   up        left     ...
//	                                    /  \
//	minNode   the enemies' answer   down    right   ...
//	                                  |
//	visit     the turn is played; at the last turn, a small network evaluates it
//
// That is too pessimistic in two cases, and each has a search of its own. Among three or
// four snakes, a Monte Carlo tree search chooses the move, and alpha-beta only looks for
// traps and forced wins. When every move loses to an enemy who could see it, the engine
// solves the next turns as matrix games, and plays a mixed strategy.
//
// # Reading the source
//
// Start at decide in root.go, which picks among those searches, and go on to search.go.
//
//	engine.go, worker.go     a search's limits, and the memory of one thread
//	root.go, confirm.go      iterative deepening, and checking forced results
//	search.go, replies.go    alpha-beta, and which enemies choose among their moves
//	average.go               why a duel's lines count on every turn, and not only at their end
//	table.go, history.go     the transposition table, and move ordering
//	kept.go                  a duel's table, from one turn to the next
//	prove.go                 long proofs of a loss, and the check of a win among several
//	tree.go, treestyle.go    the tree search, and when and how it is used
//	mixed.go                 the matrix games
//	pace.go                  when to answer over a network, and the best move so far
//	split.go, cores.go       threads within a search, and cores among searches
//
// The parts below it are in battle/internal: position has the bitboards, the rules and
// the evaluation's features, foodrace a forecast for those, nn the networks, mcts the tree,
// and matrixgame the solver. docs/engine.md explains the design, and has the measurements.
package engine
