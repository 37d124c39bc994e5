using Autodesk.Revit.DB;
using Lintel.Host.Rpc;
using Lintel.Scripting;

namespace Lintel.Host.Changes;

internal sealed record RevitWarning(string Message, IReadOnlyList<ElementId> Elements);

/// <summary>Takes the place of Revit's dialog: warnings are noted and dismissed, and an error rolls the transaction back.</summary>
internal sealed class Failures : IFailuresPreprocessor
{
    private const int MostErrors = 5;

    private readonly List<RevitWarning> warnings = [];
    private readonly List<string> errors = [];

    public IReadOnlyList<RevitWarning> Warnings => warnings;

    /// <summary>The elements that the errors were about.</summary>
    public List<ElementId> Refused { get; } = [];

    public FailureProcessingResult PreprocessFailures(FailuresAccessor failuresAccessor)
    {
        // After a failed regeneration the model must not be read. It is asked once, as the answer may take a look at each failure.
        var readable = failuresAccessor.GetSeverity() == FailureSeverity.DocumentCorruption ? null : failuresAccessor.GetDocument();
        foreach (var failure in failuresAccessor.GetFailureMessages())
        {
            var (text, elements) = (failure.GetDescriptionText(), failure.GetFailingElementIds().ToList());
            if (failure.GetSeverity() == FailureSeverity.Warning)
            {
                warnings.Add(new RevitWarning(text, elements));
                failuresAccessor.DeleteWarning(failure);
            }
            else
            {
                Refused.AddRange(elements);
                errors.Add(FirstLabel(readable, elements) is { } label ? $"{text} [{label}]" : text);
            }
        }

        if (errors.Count == 0) return FailureProcessingResult.Continue;
        failuresAccessor.SetFailureHandlingOptions(failuresAccessor.GetFailureHandlingOptions().SetClearAfterRollback(true));
        return FailureProcessingResult.ProceedWithRollBack;
    }

    public void ForgetWarningsAfter(int count) => warnings.RemoveRange(count, warnings.Count - count);

    public void ForgetWarnings(Predicate<RevitWarning> isPast) => warnings.RemoveAll(isPast);

    public void ThrowOnError()
    {
        if (errors.Count == 0) return;
        var all = errors.Distinct().ToList();
        var causes = string.Join(" ", all.Take(MostErrors)) + (all.Count > MostErrors ? $" And {all.Count - MostErrors} more." : "");
        throw new ProblemException(Codes.RevitFailure, $"Revit refused the change: {causes}", "Nothing was changed. Try other values.");
    }

    private static string? FirstLabel(Document? document, List<ElementId> ids) =>
        ids.Select(id => document?.GetElement(id)).OfType<Element>().Select(ParameterWriter.Label).FirstOrDefault();
}
