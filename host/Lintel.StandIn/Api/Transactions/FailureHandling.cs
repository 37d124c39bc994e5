#nullable disable
namespace Autodesk.Revit.DB;

public interface IFailuresPreprocessor
{
    FailureProcessingResult PreprocessFailures(FailuresAccessor failuresAccessor);
}

/// <summary>The stand-in shows no dialogs, so only the preprocessor has an effect.</summary>
public class FailureHandlingOptions
{
    private IFailuresPreprocessor preprocessor;
    private bool clearsAfterRollback;
    private bool isForcedModal = true;
    private bool delaysMiniWarnings;

    internal FailureHandlingOptions() { }

    public IFailuresPreprocessor GetFailuresPreprocessor() => preprocessor;

    public bool GetClearAfterRollback() => clearsAfterRollback;

    public bool GetForcedModalHandling() => isForcedModal;

    public bool GetDelayedMiniWarnings() => delaysMiniWarnings;

    public FailureHandlingOptions SetFailuresPreprocessor(IFailuresPreprocessor preprocessor) => Set(ref this.preprocessor, preprocessor);

    public FailureHandlingOptions SetClearAfterRollback(bool bFlag) => Set(ref clearsAfterRollback, bFlag);

    public FailureHandlingOptions SetForcedModalHandling(bool bFlag) => Set(ref isForcedModal, bFlag);

    public FailureHandlingOptions SetDelayedMiniWarnings(bool bFlag) => Set(ref delaysMiniWarnings, bFlag);

    internal FailureHandlingOptions Copy() => (FailureHandlingOptions)MemberwiseClone();

    private FailureHandlingOptions Set<T>(ref T option, T value)
    {
        option = value;
        return this;
    }
}

public class FailuresAccessor : IDisposable
{
    private readonly Document document;
    private readonly Transaction transaction;
    private HashSet<FailureMessage> failures;

    internal FailuresAccessor(Document document, Transaction transaction, HashSet<FailureMessage> failures) =>
        (this.document, this.transaction, this.failures) = (document, transaction, failures);

    private HashSet<FailureMessage> Failures =>
        failures ?? throw Refusal.Operation("The accessor works only while failures are being processed.");

    public bool IsActive() => failures is not null;

    public bool IsTransactionBeingCommitted() => IsActive();

    public Document GetDocument() => document;

    public string GetTransactionName() => transaction.GetName();

    public FailureHandlingOptions GetFailureHandlingOptions() => transaction.GetFailureHandlingOptions();

    public void SetFailureHandlingOptions(FailureHandlingOptions options) => transaction.SetFailureHandlingOptions(options);

    public FailureSeverity GetSeverity() => Failures.Select(failure => failure.GetSeverity()).DefaultIfEmpty(FailureSeverity.None).Max();

    public IList<FailureMessageAccessor> GetFailureMessages() => [.. Failures.Select(failure => new FailureMessageAccessor(failure))];

    public IList<FailureMessageAccessor> GetFailureMessages(FailureSeverity severity) =>
        [.. GetFailureMessages().Where(failure => failure.GetSeverity() == severity)];

    public void DeleteWarning(FailureMessageAccessor failure)
    {
        var isWarning = Refusal.NotNull(failure).GetSeverity() == FailureSeverity.Warning;
        Failures.Remove(isWarning ? failure.Message : throw Refusal.Argument("The failure is not a warning.", nameof(failure)));
    }

    public void DeleteAllWarnings() => Failures.RemoveWhere(failure => failure.GetSeverity() == FailureSeverity.Warning);

    public void Dispose() => failures = null;
}
