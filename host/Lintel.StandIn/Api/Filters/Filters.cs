#nullable disable
namespace Autodesk.Revit.DB;

public class ElementCategoryFilter(BuiltInCategory category, bool inverted)
    : ElementQuickFilter(kind => kind.Category == category, null, inverted)
{
    public ElementCategoryFilter(BuiltInCategory category) : this(category, false) { }

    public ElementCategoryFilter(ElementId categoryId) : this(categoryId, false) { }

    public ElementCategoryFilter(ElementId categoryId, bool inverted)
        : this((BuiltInCategory)Refusal.NotNull(categoryId).Value, inverted) { }
}

public class ElementMulticategoryFilter(ICollection<BuiltInCategory> categories, bool inverted)
    : ElementQuickFilter(Among([.. Refusal.NotNull(categories)]), null, inverted)
{
    public ElementMulticategoryFilter(ICollection<BuiltInCategory> categories) : this(categories, false) { }

    public ElementMulticategoryFilter(ICollection<ElementId> categoryIds) : this(categoryIds, false) { }

    public ElementMulticategoryFilter(ICollection<ElementId> categoryIds, bool inverted)
        : this([.. Refusal.NotNull(categoryIds).Select(id => (BuiltInCategory)id.Value)], inverted) { }

    private static Func<ItemKind, bool?> Among(HashSet<BuiltInCategory> categories) => kind => categories.Contains(kind.Category);
}

public class ElementClassFilter(Type type, bool inverted) : ElementQuickFilter(Among([type]), null, inverted)
{
    public ElementClassFilter(Type type) : this(type, false) { }

    internal static Func<ItemKind, bool?> Among(Type[] types)
    {
        foreach (var type in types)
        {
            if (!Refusal.NotNull(type).IsSubclassOf(typeof(Element)))
            {
                throw Refusal.Argument($"{type.Name} is not a subclass of Element.", nameof(type));
            }
            if (type == typeof(Architecture.Room))
            {
                throw Refusal.Argument("Revit cannot filter by the class Room. Filter by SpatialElement or by category.", nameof(type));
            }
        }

        return kind => types.Any(kind.Class.IsAssignableTo);
    }
}

public class ElementMulticlassFilter(IList<Type> typeList, bool inverted)
    : ElementQuickFilter(ElementClassFilter.Among([.. Refusal.NotEmpty(typeList)]), null, inverted)
{
    public ElementMulticlassFilter(IList<Type> typeList) : this(typeList, false) { }
}

public class ElementIsElementTypeFilter(bool inverted) : ElementQuickFilter(kind => kind.IsType, null, inverted)
{
    public ElementIsElementTypeFilter() : this(false) { }
}

public class ExclusionFilter(ICollection<ElementId> idsToExclude)
    : ElementQuickFilter(_ => null, Outside([.. Refusal.NotEmpty(idsToExclude)]), false)
{
    private static Func<Item, bool> Outside(HashSet<ElementId> ids) => item => !ids.Contains(ElementId.Of(item));
}

public class ElementLevelFilter(ElementId levelId, bool inverted)
    : ElementSlowFilter(kind => kind.IsType ? false : null, item => item.Wrap().LevelId == levelId, inverted)
{
    public ElementLevelFilter(ElementId levelId) : this(levelId, false) { }
}

public class FamilyInstanceFilter(Document document, ElementId familySymbolId) : ElementSlowFilter(
    kind => kind.Class == typeof(FamilyInstance) ? null : false,
    Of(Refusal.NotNull(document).Model.Require<FamilySymbol>(familySymbolId, nameof(familySymbolId))),
    false)
{
    private static Func<Item, bool> Of(Item symbol) => item => item.State.Type == symbol;
}
