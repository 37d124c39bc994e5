namespace Lintel.Host.SelfTest;

/// <summary>One line of the self-test's report.</summary>
internal interface ISelfCheck
{
    string Group { get; }

    string Name { get; }

    /// <summary>Called on Revit's thread. An exception fails this check alone.</summary>
    Finding Run();
}

internal enum CheckOutcome
{
    Passed,
    Failed,
    Skipped,

    /// <summary>It answers a question about Revit, where Lintel is written for either answer.</summary>
    Noted,
}

/// <param name="Outcome">How the check came out.</param>
/// <param name="Detail">What differed, why it was skipped, or what was found.</param>
internal sealed record Finding(CheckOutcome Outcome, string Detail)
{
    public static Finding Passed(string detail = "") => new(CheckOutcome.Passed, detail);

    public static Finding Failed(string detail) => new(CheckOutcome.Failed, detail);

    public static Finding Skipped(string reason) => new(CheckOutcome.Skipped, reason);

    public static Finding Noted(string detail) => new(CheckOutcome.Noted, detail);
}

/// <summary>A check that is one function.</summary>
internal sealed record SelfCheck(string Group, string Name, Func<Finding> Find) : ISelfCheck
{
    public Finding Run() => Find();
}
