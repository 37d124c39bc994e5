#nullable disable
namespace Autodesk.Revit.DB;

/// <summary>A filter judges whole kinds of element first, so that a collector never looks inside a kind that cannot pass.</summary>
public class ElementFilter : IDisposable
{
    private readonly Func<ItemKind, bool?> ofKind;
    private readonly Func<Item, bool> ofItem;

    /// <summary>Where <c>ofKind</c> answers null, <c>ofItem</c> decides for each element.</summary>
    internal ElementFilter(Func<ItemKind, bool?> ofKind, Func<Item, bool> ofItem, bool inverted) =>
        (this.ofKind, this.ofItem, Inverted) = (ofKind, ofItem, inverted);

    public bool Inverted { get; }

    public bool PassesFilter(Element element) => Passes(Refusal.NotNull(element).Item);

    public bool PassesFilter(Document document, ElementId id) => Passes(Refusal.NotNull(document).Model.Require(id, nameof(id)));

    public void Dispose() { }

    internal bool? Judge(ItemKind kind) => ofKind(kind) ^ Inverted;

    internal bool Passes(Item item) => Judge(item.Kind) ?? ofItem(item) ^ Inverted;
}

public class ElementQuickFilter : ElementFilter
{
    internal ElementQuickFilter(Func<ItemKind, bool?> ofKind, Func<Item, bool> ofItem, bool inverted) : base(ofKind, ofItem, inverted) { }
}

public class ElementSlowFilter : ElementFilter
{
    internal ElementSlowFilter(Func<ItemKind, bool?> ofKind, Func<Item, bool> ofItem, bool inverted) : base(ofKind, ofItem, inverted) { }
}

public class ElementLogicalFilter : ElementFilter
{
    /// <summary><c>decisive</c> is the answer of one filter that settles it: true for "or", false for "and".</summary>
    internal ElementLogicalFilter(ElementFilter[] filters, bool decisive) : base(
        kind => filters.Aggregate(
            (bool?)!decisive,
            (verdict, filter) => decisive ? verdict | filter.Judge(kind) : verdict & filter.Judge(kind)),
        item => filters.Any(filter => filter.Passes(item) == decisive) == decisive,
        false)
    { }

    internal static ElementFilter[] Checked(IList<ElementFilter> filters) =>
        [.. Refusal.NotEmpty(filters).Select(filter => Refusal.NotNull(filter))];
}

public class LogicalAndFilter(IList<ElementFilter> filters) : ElementLogicalFilter(Checked(filters), decisive: false)
{
    public LogicalAndFilter(ElementFilter filter1, ElementFilter filter2) : this([filter1, filter2]) { }
}

public class LogicalOrFilter(IList<ElementFilter> filters) : ElementLogicalFilter(Checked(filters), decisive: true)
{
    public LogicalOrFilter(ElementFilter filter1, ElementFilter filter2) : this([filter1, filter2]) { }
}
