using Autodesk.Revit.DB;

namespace Lintel.Compiling;

/// <summary>
/// The transactions that one run of a script has made. Revit's API has no way to find one that was left open, and Revit
/// would end it only after the host's whole turn, with a dialog.
/// </summary>
internal sealed class ScriptTransactions : IDisposable
{
    [ThreadStatic]
    private static ScriptTransactions? current;

    private readonly ScriptTransactions? outer = current;
    private readonly Stack<object> made = new();

    public ScriptTransactions() => current = this;

    public static void Note(object transaction) => current?.made.Push(transaction);

    /// <summary>Rolls back, innermost first.</summary>
    /// <returns>True if any was still open.</returns>
    public bool RollBackOpen()
    {
        var rollbacks = made.OfType<SubTransaction>().Where(part => part.IsValidObject && part.GetStatus() == TransactionStatus.Started)
            .Select(part => part.RollBack())
            .Concat(made.OfType<Transaction>().Where(whole => whole.IsValidObject && whole.GetStatus() == TransactionStatus.Started)
                .Select(whole => whole.RollBack()))
            .Concat(made.OfType<TransactionGroup>().Where(group => group.IsValidObject && group.GetStatus() == TransactionStatus.Started)
                .Select(group => group.RollBack()))
            .ToList();
        return rollbacks.Count > 0;
    }

    public void Dispose()
    {
        current = outer;
        RollBackOpen();
    }
}
