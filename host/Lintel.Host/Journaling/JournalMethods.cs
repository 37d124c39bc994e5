using Lintel.Host.Model;
using Lintel.Host.Rpc;

namespace Lintel.Host.Journaling;

/// <summary>The <c>journal.*</c> methods that read the files.</summary>
/// <param name="folder">The journal's.</param>
/// <param name="active">The model in front, as Revit's thread last saw it.</param>
/// <param name="written">Ends when all that has happened so far has been written.</param>
/// <param name="append">Writes a line.</param>
/// <param name="log">Takes what could not be read.</param>
internal sealed class JournalMethods(
    string folder, Func<DocumentInfo?> active, Func<Task> written, Func<Line, Task> append, Action<string> log)
{
    private const int LongestSearch = 500;
    private const int MostAtOnce = 5000;

    // Apart from writing and from other disk work, so that an apply never waits while years of entries are read.
    private readonly TaskFactory reading = new(new ConcurrentExclusiveSchedulerPair().ExclusiveScheduler);
    private readonly JournalIndex index = new(folder, log);
    private readonly ChangeIndex changes = new(folder, log);

    public void AddTo(RpcServer server)
    {
        Add("journal.list", request => index.List(Page.OffsetOf(request)));
        Add("journal.search", Search);
        Add("journal.read", request =>
            index.Read(new HashSet<string>(request["ids"].Items(1, MostAtOnce).Select(id => id.Text())), Page.OffsetOf(request)));
        Add("journal.changes", Changes);
        Add("journal.model", request => changes.Model(request["model"].Text(100)));
        server.Add("journal.carry", Carry);

        void Add(string method, Func<Input, object> answer) => server.Add(method, request => Read(() => answer(request)));
    }

    private async Task<T> Read<T>(Func<T> read)
    {
        await written().ConfigureAwait(false);
        return await reading.StartNew(read).ConfigureAwait(false);
    }

    private object Search(Input request)
    {
        var text = request["text"].Optional is { } given && given.Text().Length > 0 ? given.Text(LongestSearch) : "";
        return index.Search(
            [.. text.Split((char[]?)null, StringSplitOptions.RemoveEmptyEntries).Distinct()],
            request["filter"].Optional?.OneOf(Run.Filters),
            Page.OffsetOf(request),
            request["limit"].Optional?.Whole(1, MostAtOnce) ?? 50,
            request["door"].Optional?.OneOf(Line.Doors));
    }

    private object Changes(Input request)
    {
        var query = new ChangeQuery(request);
        return changes.Changes(query, active() is { } open && open.Model == query.Model ? open.Title : null);
    }

    private async Task<object> Carry(Input request)
    {
        var (id, isCarried) = (request["id"].Text(100), request["isCarried"].YesNo());
        var save = await Read(() => changes.FindSave(id)) ?? throw request["id"].MustBe("the id of a Save As that the journal holds");
        await append(save with { Time = Line.Now(), Origin = save.Origin! with { IsCarried = isCarried } });
        return RpcServer.Nothing;
    }
}
