namespace Cofferdam
{
    using System.Collections.Generic;
    using System.Linq;

    /// What a function executed when it was reached through one chain of callers.
    public class Profile
    {
        public uint Function, Stack;
        public long Calls;

        /// A stretch is the code from one taken branch to the next: start, end, and where it went.
        private readonly Dictionary<(uint, uint, uint), long> stretches = new();
        /// Counts the accesses off a word boundary, by instruction and by the address modulo 4.
        private readonly Dictionary<(uint, uint), long> offWord = new();
        private readonly Dictionary<uint, Profile> callees = new();

        public void AddStretch(uint start, uint end, uint next) => Increment(stretches, (start, end, next));

        public void AddAccess(Access access)
        {
            if (access.Address % 4 != 0) Increment(offWord, (access.Pc, access.Address % 4));
        }

        public Profile Callee(uint function)
        {
            if (!callees.TryGetValue(function, out var callee))
                callees[function] = callee = new Profile { Function = function };
            return callee;
        }

        public object Summary() => new
        {
            Function, Calls, Stack,
            Stretches = stretches.Select(s => new[] { s.Key.Item1, s.Key.Item2, s.Key.Item3, s.Value }),
            OffWord = offWord.Select(a => new[] { a.Key.Item1, a.Key.Item2, a.Value }),
            Callees = callees.Values.Select(callee => callee.Summary()),
        };

        private static void Increment<Key>(Dictionary<Key, long> counts, Key key) =>
            System.Runtime.InteropServices.CollectionsMarshal.GetValueRefOrAddDefault(counts, key, out _)++;
    }
}
