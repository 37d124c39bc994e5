#nullable disable
namespace Autodesk.Revit.DB;

public class Transaction(Document document) : IDisposable
{
    private readonly Model model = Refusal.NotNull(document).Model;
    private FailureHandlingOptions options = new();
    private TransactionStatus status;
    private string name = "";

    public Transaction(Document document, string name) : this(document) => SetName(name);

    public string GetName() => name;

    public void SetName(string name) =>
        this.name = Refusal.NotNull(name).Length > 0 ? name : throw Refusal.Argument("The name is empty.", nameof(name));

    public bool IsValidObject => true;

    public TransactionStatus GetStatus() => status;

    public bool HasStarted() => status == TransactionStatus.Started;

    public bool HasEnded() => status is TransactionStatus.Committed or TransactionStatus.RolledBack;

    public FailureHandlingOptions GetFailureHandlingOptions() => options.Copy();

    public void SetFailureHandlingOptions(FailureHandlingOptions options) => this.options = Refusal.NotNull(options).Copy();

    public TransactionStatus Start(string name)
    {
        SetName(name);
        return Start();
    }

    /// <summary>As in Revit, this resets the failure options.</summary>
    public TransactionStatus Start()
    {
        model.History.RequireNoTransaction("start a transaction");
        if (name.Length == 0) throw Refusal.Operation("The transaction has no name.");
        options = new();
        model.History.Start(this);
        return status = TransactionStatus.Started;
    }

    public TransactionStatus Commit(FailureHandlingOptions options)
    {
        SetFailureHandlingOptions(options);
        return Commit();
    }

    public TransactionStatus Commit()
    {
        RequireStarted();
        if (model.History.InnermostPart is not null) throw Refusal.Operation("A sub-transaction is still open.");
        RoomBounds.Regenerate(model);
        if (!FailureProcessing.AllowsCommit(model, this)) return RollBack();
        status = TransactionStatus.Committed;
        model.History.Commit(name);
        return status;
    }

    public TransactionStatus RollBack(FailureHandlingOptions options)
    {
        SetFailureHandlingOptions(options);
        return RollBack();
    }

    public TransactionStatus RollBack()
    {
        RequireStarted();
        while (model.History.InnermostPart is { } part) part.RollBack();
        status = TransactionStatus.RolledBack;
        model.History.RollBack(name);
        return status;
    }

    public void Dispose()
    {
        if (HasStarted()) RollBack();
    }

    private void RequireStarted()
    {
        if (!HasStarted()) throw Refusal.Operation("The transaction has not been started.");
        model.History.RequireThawed("end a transaction");
    }
}

public class SubTransaction(Document document) : IDisposable
{
    private readonly History history = Refusal.NotNull(document).Model.History;
    private TransactionStatus status;

    public bool IsValidObject => true;

    public TransactionStatus GetStatus() => status;

    public bool HasStarted() => status == TransactionStatus.Started;

    public bool HasEnded() => status is TransactionStatus.Committed or TransactionStatus.RolledBack;

    public TransactionStatus Start()
    {
        history.RequireThawed("start a sub-transaction");
        if (history.Transaction is null) throw Refusal.Operation("A sub-transaction needs an open transaction.");
        if (HasStarted()) throw Refusal.Operation("The sub-transaction has already been started.");
        history.Start(this);
        return status = TransactionStatus.Started;
    }

    public TransactionStatus Commit()
    {
        RequireInnermost();
        history.CommitPart();
        return status = TransactionStatus.Committed;
    }

    public TransactionStatus RollBack()
    {
        while (HasStarted() && history.InnermostPart != this) history.InnermostPart.RollBack();
        RequireInnermost();
        history.RollBackPart();
        return status = TransactionStatus.RolledBack;
    }

    public void Dispose()
    {
        if (HasStarted()) RollBack();
    }

    private void RequireInnermost()
    {
        if (history.InnermostPart != this)
        {
            throw Refusal.Operation("The sub-transaction has not been started, or another is open inside it.");
        }
    }
}
