package command

import (
	"runtime"

	"github.com/arcade/arcade/launcher/internal/parallel"
)

// seedAt returns the seed of item i of a series. The first is the seed itself,
// so that "arcade play --seed" deals the same puzzle. The rest are SplitMix64's
// outputs, so that the series of neighbouring seeds have nothing in common.
func seedAt(seed uint64, i int) uint64 {
	if i == 0 {
		return seed
	}
	z := seed + uint64(i)*0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

func allCores() parallel.Limits { return parallel.Limits{Workers: runtime.GOMAXPROCS(0), Batch: 1024} }
