namespace Cofferdam
{
    using System;
    using System.Collections.Generic;

    /// Follows calls and returns in the main program, or in one interrupt handler.
    public class CallStack
    {
        /// The watched calls in progress, outermost first.
        public readonly List<Call> Active = new();
        public Block Previous { get; private set; }

        private readonly Stack<Frame> frames = new();
        private readonly Func<Frame, Call> beginIfWatched;
        private readonly Action returned;

        public CallStack(Func<Frame, Call> beginIfWatched, Action returned)
        {
            this.beginIfWatched = beginIfWatched;
            this.returned = returned;
        }

        /// `sp` is the stack pointer before the block, and `lowestSp` the lowest within it.
        public void Executed(Block block, uint sp, uint lowestSp, List<Access> accesses)
        {
            var called = Previous == null || (Previous.Exit & Traits.Call) != 0;
            var entered = block.IsEntry && (called || block.Owner != Previous.Owner);
            if (entered || called || block.Start != Previous.End || (Previous.Exit & Traits.IndirectBranch) != 0)
            {
                foreach (var call in Active) call.Branched(block.Start);
                if (entered) Enter(block.Start, sp, called);
                else if (!called && (Previous.Exit & Traits.IndirectBranch) != 0) Unwind(block, sp);
            }
            if (frames.TryPeek(out var frame)) frame.LowestSp = Math.Min(frame.LowestSp, lowestSp);
            foreach (var call in Active) call.Executed(block, accesses);
            Previous = block;
        }

        /// An interrupt handler has returned.
        public void Close()
        {
            foreach (var call in Active) call.Branched(0);
            while (frames.Count > 0) Leave();
        }

        private void Enter(uint function, uint sp, bool called)
        {
            var caller = called || frames.Count == 0 ? Previous?.Owner ?? 0 : frames.Peek().Caller;
            var frame = new Frame { Function = function, Caller = caller, EntrySp = sp, LowestSp = sp };
            frames.Push(frame);
            foreach (var call in Active) call.Entered(frame);
            if (beginIfWatched(frame) is Call watched) Active.Add(watched);
        }

        /// Ends the frames that a jump has left. It compares functions and stack pointers, because
        /// GCC's switch helpers and longjmp do not come back to the return address.
        private void Unwind(Block block, uint sp)
        {
            while (frames.TryPeek(out var frame)
                && (frame.EntrySp < sp || (frame.EntrySp == sp && frame.Caller == block.Owner)))
            {
                Leave();
            }
        }

        private void Leave()
        {
            var frame = frames.Pop();
            if (frames.TryPeek(out var caller)) caller.LowestSp = Math.Min(caller.LowestSp, frame.LowestSp);
            foreach (var call in Active) call.Left(frame);
            if (Active.Count == 0 || Active[^1].Frame != frame) return;
            Active.RemoveAt(Active.Count - 1);
            returned();
        }
    }
}
