// Package machinery is what package orders shares with the rest of the game about buildings that have
// two ends, conveyors, machines that call for a worker, and wires. It has only types and names.
// Orders keeps the state, and has the methods that return [Buildings], [Conveyors] and [Machines].
//
// They are here, and not in orders, so that other programs cannot come to rely on them.
package machinery
