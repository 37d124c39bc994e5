using Lintel.Scripting;

namespace Lintel.Host.Sequences;

/// <summary>What the sequences of one run may do between them, so that a slip of the finger does not hold Revit up.</summary>
internal sealed class Allowance
{
    private const int MostCalls = 10_000;
    private const int MostRounds = 100_000;

    private int calls;
    private int rounds;

    public void SpendCall() => Require(++calls, rounds);

    public void SpendRound() => Require(calls, ++rounds);

    /// <summary>Refuses now what would be refused later.</summary>
    public void Foresee(double further, int callsEach) => Require(calls + (further * callsEach), rounds + further);

    private static void Require(double calls, double rounds)
    {
        if (calls > MostCalls) throw new ToolException($"It would take more than {MostCalls} steps.", "Try smaller values.");
        if (rounds > MostRounds) throw new ToolException($"It would take more than {MostRounds} rounds.", "Try smaller values.");
    }
}
