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
type Limits struct {
	Workers, Batch int

	// Bytes, if set, bounds the inputs whose results are yet to be yielded. They
	// must then be [Sized]. One that is larger is worked on alone.
	Bytes int
}

// A Sized input stands for work and a result that grow with its size.
type Sized interface{ Size() int }

type batch[In, Out any] struct {
	inputs  []In
	bytes   int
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
			freed:   make(chan struct{}, 1),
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
			p.release(next.bytes)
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
	bytes         atomic.Int64 // in hand
	freed         chan struct{}
}

func (p *pool[In, Out]) feed(ctx context.Context, inputs iter.Seq[In]) {
	defer close(p.todo)
	defer close(p.ordered)
	var held []In
	bytes := 0
	hand := func() bool {
		next := batch[In, Out]{held, bytes, make(chan []Out, 1)}
		held, bytes = make([]In, 0, len(held)), 0
		return p.reserve(ctx, next.bytes) && send(ctx, p.ordered, next) && send(ctx, p.todo, next)
	}
	for input := range inputs {
		held = append(held, input)
		if p.limits.Bytes > 0 {
			bytes += any(input).(Sized).Size()
		}
		full := int64(len(held)) >= p.size.Load() || bytes*p.limits.Workers*lookahead > p.limits.Bytes
		if full && !hand() {
			return
		}
	}
	if len(held) > 0 {
		hand()
	}
}

// reserve waits until there is room for so many bytes more, or nothing is in hand.
func (p *pool[In, Out]) reserve(ctx context.Context, bytes int) bool {
	for {
		inHand := int(p.bytes.Load())
		if inHand == 0 || inHand+bytes <= p.limits.Bytes {
			p.bytes.Add(int64(bytes))
			return true
		}
		if _, ok := receive(ctx, p.freed); !ok {
			return false
		}
	}
}

func (p *pool[In, Out]) release(bytes int) {
	p.bytes.Add(-int64(bytes))
	select {
	case p.freed <- struct{}{}:
	default: // an earlier signal is still waiting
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
