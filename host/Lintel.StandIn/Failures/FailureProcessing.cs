using Autodesk.Revit.DB.Events;

namespace Lintel.StandIn;

/// <summary>Offers a commit's failures to its preprocessor and then to the application's listeners.</summary>
internal static class FailureProcessing
{
    // Revit would go round for ever with a handler that always asks to commit again.
    private const int MostRounds = 100;

    /// <summary>There is no dialog: a warning that is left is accepted, and an error rolls back.</summary>
    public static bool AllowsCommit(Model model, Transaction transaction)
    {
        var failures = Checks.After(model, model.History.Pending).ToHashSet();
        var accessor = new FailuresAccessor(model.Document, transaction, failures);
        try
        {
            return model.History.Frozen(() =>
            {
                for (var round = 0; round < MostRounds; round++)
                {
                    var result = Offer(model, transaction, accessor);
                    if (result == FailureProcessingResult.ProceedWithCommit && failures.Count > 0) continue;
                    return result is FailureProcessingResult.Continue or FailureProcessingResult.ProceedWithCommit
                        && accessor.GetSeverity() < FailureSeverity.Error;
                }

                return false;
            });
        }
        finally
        {
            accessor.Dispose();
        }
    }

    private static FailureProcessingResult Offer(Model model, Transaction transaction, FailuresAccessor accessor)
    {
        var result = transaction.GetFailureHandlingOptions().GetFailuresPreprocessor()?.PreprocessFailures(accessor)
            ?? FailureProcessingResult.Continue;
        return result == FailureProcessingResult.Continue
            ? model.Application.Raise(new FailuresProcessingEventArgs(accessor)).GetProcessingResult()
            : result;
    }
}
