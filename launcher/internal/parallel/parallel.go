// Package parallel spreads a stream of work over the cores and keeps its order.
package parallel

import (
	"context"
	"iter"
	"sync/atomic"
	"time"
)

const (
	// Inputs travel in batches that take about this long: handing one over then
	// costs next to nothing, and results still flow.
	batchTime = 5 * time.Millisecond

	// This many batches for each worker may wait behind one that is slow.
	lookahead = 8
)

// Limits bound what [Map] has in hand at once.
type Limits struct{ Workers, Batch int }

type batch[In, Out any] struct {
	inputs  []In
	results chan []Out
}

// Map yields work's results in the order of the inputs, a few at a time. It ends
// early, without a word, once the context does. It does not wait for the work
// that is under way then; that is told through its own context.
func Map[In, Out any](ctx context.Context, limits Limits, inputs iter.Seq[In], work func(context.Context, In) Out) iter.Seq[[]Out] {
	return func(yield func([]Out) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		p := pool[In, Out]{
			limits:  limits,
			todo:    make(chan batch[In, Out], limits.Workers),
			ordered: make(chan batch[In, Out], limits.Workers*lookahead),
		}
		go p.feed(ctx, inputs)
		for range limits.Workers {
			go p.serve(ctx, work)
		}
		for {
			next, ok := receive(ctx, p.ordered)
			if !ok {
				return
			}
			if results, ok := receive(ctx, next.results); !ok || !yield(results) {
				return
			}
		}
	}
}

// Count yields the numbers from 0 up to, but not including, n.
func Count(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := 0; i < n && yield(i); i++ {
		}
	}
}

type pool[In, Out any] struct {
	limits        Limits
	todo, ordered chan batch[In, Out]
	size          atomic.Int64 // of the next batch, as the last one suggests
}

func (p *pool[In, Out]) feed(ctx context.Context, inputs iter.Seq[In]) {
	defer close(p.todo)
	defer close(p.ordered)
	var held []In
	hand := func() bool {
		next := batch[In, Out]{held, make(chan []Out, 1)}
		held = make([]In, 0, len(held))
		return send(ctx, p.ordered, next) && send(ctx, p.todo, next)
	}
	for input := range inputs {
		if held = append(held, input); int64(len(held)) >= p.size.Load() && !hand() {
			return
		}
	}
	if len(held) > 0 {
		hand()
	}
}

func (p *pool[In, Out]) serve(ctx context.Context, work func(context.Context, In) Out) {
	for {
		next, ok := receive(ctx, p.todo)
		if !ok {
			return
		}
		began := time.Now()
		results := make([]Out, len(next.inputs))
		for i, input := range next.inputs {
			if results[i] = work(ctx, input); ctx.Err() != nil {
				return
			}
		}
		count := int64(len(results))
		fitting := count * int64(batchTime) / max(1, int64(time.Since(began)))
		p.size.Store(min(fitting, 4*count, int64(p.limits.Batch)))
		next.results <- results
	}
}

func send[T any](ctx context.Context, to chan<- T, value T) bool {
	select {
	case to <- value:
		return true
	case <-ctx.Done():
		return false
	}
}

func receive[T any](ctx context.Context, from <-chan T) (value T, ok bool) {
	select {
	case value, ok = <-from:
	case <-ctx.Done():
	}
	return value, ok && ctx.Err() == nil
}
