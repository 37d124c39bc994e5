using CsCheck;

namespace Lintel.StandIn.Tests;

internal static class Seeded
{
    /// <summary>CsCheck's own seed fixes only the first case, so each case gets one here and every run is the same.</summary>
    public static void Check<T>(this Gen<T> cases, uint count, Action<T> test)
    {
        for (uint at = 0; at < count; at++) cases.Sample(test, seed: new PCG(at, at * 0x9E3779B97F4A7C15).ToString(), iter: 1, threads: 1);
    }
}
