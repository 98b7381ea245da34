namespace Cofferdam
{
    using System;
    using System.Collections.Generic;
    using System.Linq;

    /// A function that has been entered and has not returned.
    public class Frame
    {
        /// Caller is the function that it will return to. After a tail call, that is the caller's caller.
        public uint Function, Caller, EntrySp, LowestSp;
    }

    /// The record of one call of a watched function.
    public class Call
    {
        public readonly Frame Frame;
        public object Summary { get; private set; }

        private readonly Stack<Profile> profiles = new();
        private readonly Dictionary<string, Recorder> recorders;
        private readonly bool separateCallees;
        private uint stretchStart, stretchEnd;

        public Call(Frame frame, bool separateCallees, Dictionary<string, Recorder> recorders)
        {
            Frame = frame;
            this.separateCallees = separateCallees;
            this.recorders = recorders;
            profiles.Push(new Profile { Function = frame.Function });
            stretchStart = stretchEnd = frame.Function;
        }

        /// Control has gone to `next`, other than by running on.
        public void Branched(uint next)
        {
            profiles.Peek().AddStretch(stretchStart, stretchEnd, next);
            stretchStart = stretchEnd = next;
        }

        public void Executed(Block block, List<Access> accesses)
        {
            stretchEnd = block.End;
            foreach (var access in accesses) profiles.Peek().AddAccess(access);
            if (recorders.Count == 0) return;
            foreach (var recorder in recorders.Values)
            {
                foreach (var access in accesses) recorder.Accessed(access);
                recorder.Executed(block);
            }
        }

        public void Entered(Frame callee)
        {
            if (separateCallees) profiles.Push(profiles.Peek().Callee(callee.Function));
        }

        public void Left(Frame frame)
        {
            if (frame != Frame && !separateCallees) return;
            var profile = profiles.Pop();
            profile.Calls++;
            profile.Stack = Math.Max(profile.Stack, frame.EntrySp - frame.LowestSp);
            if (frame != Frame) return;
            var recorded = recorders.Select(named => new { Name = named.Key, Value = named.Value.Finish() });
            Summary = new { Profile = profile.Summary(), Recorded = recorded.ToList() };
        }
    }
}
