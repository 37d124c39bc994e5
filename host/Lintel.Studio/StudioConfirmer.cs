using Lintel.Host.Policy;
using Lintel.Host.Rpc;

namespace Lintel.Studio;

/// <summary>Stands for Revit's dialog. The frame draws it, and no page may be there, so silence is No.</summary>
internal sealed class StudioConfirmer(TimeSpan patience) : IConfirmer
{
    private volatile Waiting? waiting;
    private Action? announce;

    public void AddTo(RpcServer server)
    {
        announce = () => server.Notify("studio.confirming", RpcServer.Nothing);
        server.AddImmediate("studio.confirmation", request => new { Question = ForFrame(request)?.Shown() });
        server.AddImmediate("studio.confirm", request =>
        {
            var (open, id, isConfirmed) = (ForFrame(request), request["id"].Text(100), request["isConfirmed"].YesNo());
            return new { Found = open?.Id == id && open.Answer.TrySetResult(isConfirmed) };
        });
    }

    public bool Ask(Question question, CancellationToken cancellation)
    {
        var mine = new Waiting(question, DateTime.UtcNow + patience);
        using var limit = CancellationTokenSource.CreateLinkedTokenSource(cancellation);
        using var onLimit = limit.Token.Register(() => mine.Answer.TrySetResult(false));
        limit.CancelAfter(patience);
        waiting = mine;
        announce?.Invoke();
        var isConfirmed = mine.Answer.Task.GetAwaiter().GetResult();
        waiting = null;
        announce?.Invoke();
        return isConfirmed;
    }

    private Waiting? ForFrame(Input request) => request.Caller.IsMcp
        ? throw new ProblemException(Codes.PolicyRefused, "Only the user can answer a confirmation.", "Ask them to look at Studio.")
        : waiting;

    private sealed record Waiting(Question Question, DateTime Until)
    {
        public string Id { get; } = Hashes.NewName();

        public TaskCompletionSource<bool> Answer { get; } = new(TaskCreationOptions.RunContinuationsAsynchronously);

        public object Shown() =>
            new { Id, Question.Heading, Question.Lines, SecondsLeft = Math.Max(0, Math.Round((Until - DateTime.UtcNow).TotalSeconds)) };
    }
}
