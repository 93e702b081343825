package plugin

import (
	"fmt"
	"math/rand/v2"
	"reflect"
)

// A seed on the wire is the state of the launcher's generator, so that a Go game
// deals the same as a plug-in as it does compiled in.

// seedOf reads the state of a generator, which must be a [rand.PCG], and moves it on.
// A Rand has no method that gives its source away.
func seedOf(rng *rand.Rand) string {
	pcg := reflect.ValueOf(rng).Elem().FieldByName("src").Elem().Elem()
	hi, lo := scramble(pcg.FieldByName("hi").Uint(), pcg.FieldByName("lo").Uint())
	rng.Uint64()
	return fmt.Sprintf("%016x%016x", hi, lo)
}

func generatorOf(seed string) *rand.Rand {
	var hi, lo uint64
	_, _ = fmt.Sscanf(seed, "%16x%16x", &hi, &lo) // any seed will do
	return rand.New(rand.NewPCG(scramble(hi, lo)))
}

// scramble makes every digit depend on the whole state, for a language that can
// take only some of them. It is its own inverse.
func scramble(hi, lo uint64) (uint64, uint64) {
	mix := func(n uint64) uint64 { return rand.NewPCG(n, n).Uint64() }
	hi ^= mix(lo)
	lo ^= mix(hi)
	hi ^= mix(lo)
	return hi, lo
}
