package effort

import (
	"context"
	"errors"
	"sync"
	"testing"
)

func TestAnAllowanceEnds(t *testing.T) {
	_ = Run(t.Context(), func(m *Meter) {
		for range 2 {
			visits := 0
			for m.Allow(10); !m.Exhausted() && m.Visit(); {
				visits++
			}
			if visits != 10 || !m.Exhausted() {
				t.Errorf("%d visits", visits)
			}
		}
	})
}

func TestACancelEndsEveryAllowance(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	err := Run(ctx, func(m *Meter) {
		cancel()
		for range 2 {
			m.Allow(1e6)
			for m.Visit() {
			}
		}
		if m.Spent() > 5000 {
			t.Errorf("%d visits", m.Spent())
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestASearchWaitsWhileAllPlacesAreTaken(t *testing.T) {
	var running, finished sync.WaitGroup
	release := make(chan struct{})
	running.Add(atOnce)
	for range atOnce {
		finished.Go(func() {
			_ = Run(t.Context(), func(*Meter) {
				running.Done()
				<-release
			})
		})
	}
	running.Wait()
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	if err := Run(ctx, func(*Meter) { t.Error("one search too many") }); err == nil {
		t.Error("no error")
	}
	close(release)
	finished.Wait()
}
