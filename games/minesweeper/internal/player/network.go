package player

import "math"

// A network estimates the chance of winning after a guess that turns out safe.
// It is a list of units, each a bias and a weight for every feature. The first
// unit is linear. The rest are rectified, and are added and subtracted in turn.
// The sum is the logarithm of the chance.
type network struct {
	inputs  int
	weights []float32
}

func (n network) value(f *features) float64 {
	sum, sign := float32(0), float32(1)
	for unit := 0; unit < len(n.weights); unit += n.inputs + 1 {
		if x := n.unit(unit, f); unit == 0 || x > 0 {
			sum += sign * x
		}
		sign = -sign
	}
	return math.Exp(float64(sum))
}

// unit returns the weighted sum of the unit whose weights begin at an index.
func (n network) unit(at int, f *features) float32 {
	weights := n.weights[at+1:][:n.inputs]
	even, odd := n.weights[at], float32(0) // two sums run side by side
	i := 1
	for ; i < len(weights); i += 2 {
		even += weights[i-1] * f[i-1]
		odd += weights[i] * f[i]
	}
	if i == len(weights) {
		even += weights[i-1] * f[i-1]
	}
	return even + odd
}
