#nullable disable
namespace Autodesk.Revit.DB;

public class TransactionGroup(Document document) : IDisposable
{
    private readonly History history = Refusal.NotNull(document).Model.History;
    private TransactionStatus status;
    private string name = "";

    public TransactionGroup(Document document, string transGroupName) : this(document) => SetName(transGroupName);

    /// <summary>Failure handling here never waits, so this changes nothing.</summary>
    public bool IsFailureHandlingForcedModal { get; set; }

    public string GetName() => name;

    public void SetName(string name) => this.name = Refusal.NotNull(name);

    public bool IsValidObject => true;

    public TransactionStatus GetStatus() => status;

    public bool HasStarted() => status == TransactionStatus.Started;

    public bool HasEnded() => status is TransactionStatus.Committed or TransactionStatus.RolledBack;

    public TransactionStatus Start(string transGroupName)
    {
        SetName(transGroupName);
        return Start();
    }

    public TransactionStatus Start()
    {
        history.RequireNoTransaction("start a transaction group");
        if (HasStarted()) throw Refusal.Operation("The transaction group has already been started.");
        history.Start(this);
        return status = TransactionStatus.Started;
    }

    public TransactionStatus Commit() => End(TransactionStatus.Committed, () => history.CommitGroup(null));

    public TransactionStatus Assimilate() => End(TransactionStatus.Committed, () => history.CommitGroup(name));

    public TransactionStatus RollBack() => End(TransactionStatus.RolledBack, history.RollBackGroup);

    /// <summary>Also rolls back whatever was left open inside it, as Revit does when an add-in returns.</summary>
    public void Dispose()
    {
        if (!HasStarted()) return;
        history.Transaction?.RollBack();
        while (HasStarted()) history.InnermostGroup.RollBack();
    }

    private TransactionStatus End(TransactionStatus outcome, Action close)
    {
        if (history.InnermostGroup != this)
        {
            throw Refusal.Operation("The transaction group has not been started, or another is open inside it.");
        }
        history.RequireNoTransaction("end a transaction group");
        status = outcome;
        close();
        return outcome;
    }
}
