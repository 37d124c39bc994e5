using Autodesk.Revit.DB;
using Lintel.Host.Rpc;
using Lintel.Scripting;

namespace Lintel.Host.Changes;

internal sealed record RevitWarning(string Message, IReadOnlyList<ElementId> Elements);

/// <summary>Takes the place of Revit's dialog: warnings are noted and dismissed, and an error rolls the transaction back.</summary>
internal sealed class Failures : IFailuresPreprocessor
{
    private readonly List<RevitWarning> warnings = [];
    private readonly List<string> errors = [];

    public IReadOnlyList<RevitWarning> Warnings => warnings;

    /// <summary>The elements that the errors were about.</summary>
    public List<ElementId> Refused { get; } = [];

    public FailureProcessingResult PreprocessFailures(FailuresAccessor failuresAccessor)
    {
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
                errors.Add(FirstLabel(failuresAccessor, elements) is { } label ? $"{text} [{label}]" : text);
            }
        }

        if (errors.Count == 0) return FailureProcessingResult.Continue;
        failuresAccessor.SetFailureHandlingOptions(failuresAccessor.GetFailureHandlingOptions().SetClearAfterRollback(true));
        return FailureProcessingResult.ProceedWithRollBack;
    }

    public void ThrowOnError()
    {
        if (errors.Count == 0) return;
        var causes = string.Join(" ", errors.Distinct().Take(5));
        throw new ProblemException(Codes.RevitFailure, $"Revit refused the change: {causes}", "Nothing was changed. Try other values.");
    }

    /// <summary>Null after a failed regeneration, when the model must not be read.</summary>
    private static string? FirstLabel(FailuresAccessor accessor, List<ElementId> ids) =>
        accessor.GetSeverity() == FailureSeverity.DocumentCorruption
            ? null
            : ids.Select(accessor.GetDocument().GetElement).OfType<Element>().Select(ParameterWriter.Label).FirstOrDefault();
}
