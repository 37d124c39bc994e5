using System.Security.Cryptography;
using System.Text;
using Autodesk.Revit.ApplicationServices;

namespace Lintel.StandIn;

/// <summary>One open building. Every edit passes through <see cref="Write"/>, which is what makes undo complete.</summary>
internal sealed class Model
{
    private long lastId;

    public Model(Application application, string title, ForgeTypeId lengthUnit, long lastId)
    {
        this.lastId = lastId;
        Application = application;
        Title = title;
        Units = new Units(lengthUnit);
        History = new History(this);
        Document = new Document(this);
    }

    public Application Application { get; }
    public Document Document { get; }
    public string Title { get; }
    public Units Units { get; }
    public required Circumstances Circumstances { get; init; }
    /// <summary>As in Revit, an element has the same unique id each time that its model is opened.</summary>
    public Guid Guid => field == default ? field = new(SHA256.HashData(Encoding.UTF8.GetBytes(Title)).AsSpan(0, 16)) : field;
    /// <summary>That of elements made in this opening, which share no unique id with those made in another.</summary>
    public Guid Episode { get; } = Guid.NewGuid();
    public bool IsOpen { get; set; } = true;
    public Item? ActiveView { get; set; }

    /// <summary>While it is, edits go past the undo log.</summary>
    public bool IsLoading { get; set; }

    public ItemIndex Items { get; } = new();
    public ProjectParameters ProjectParameters { get; } = new();
    public History History { get; }

    /// <summary>An id is spent even if its transaction is rolled back.</summary>
    public long NextId() => ++lastId;

    public Item Add(ItemKind kind, ItemState state)
    {
        var item = new Item(this, NextId(), kind) { IsNew = !IsLoading };
        Write(item, state);
        return item;
    }

    /// <summary>A null state deletes.</summary>
    public void Write(Item item, ItemState? state)
    {
        if (!IsLoading) History.Record(new Edit(item, item.Current, state));
        Items.Put(item, state);
    }

    public Item? Find(ElementId id) => Items.Find(Refusal.NotNull(id).Value);

    public Item Require(ElementId id, string argument) =>
        Find(id) ?? throw Refusal.Argument($"The document has no element with the id {id}.", argument);

    public Item Require<T>(ElementId id, string argument) where T : Element =>
        Find(id) is { } item && item.Is<T>() ? item : throw Refusal.Argument($"The id {id} is not that of a {typeof(T).Name}.", argument);

    public Item Require(Element element, string argument) =>
        Refusal.NotNull(element, argument).Item is var item && item.Model == this
            ? item
            : throw Refusal.Argument("The element belongs to another document.", argument);

    /// <summary>The model behind a document that is about to be changed.</summary>
    public static Model ToEdit(Document document)
    {
        var model = Refusal.NotNull(document).Model;
        model.History.RequireTransaction();
        return model;
    }
}
