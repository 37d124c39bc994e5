using System.Diagnostics.CodeAnalysis;
using Autodesk.Revit.DB;
using Lintel.Host.Arguments;
using Lintel.Host.Rpc;
using Lintel.Host.Running;
using Lintel.Host.Sequences;
using Lintel.Host.Tools;
using Newtonsoft.Json.Linq;

namespace Lintel.Scripting;

/// <summary>
/// All that a script made from steps.yaml, format 2, may use. The office's rules count such a script as no code of its own,
/// so nothing here may change the model but <see cref="Step"/>.
/// </summary>
[SuppressMessage("Performance", "CA1822", Justification = "A script reaches everything through one object.")]
public sealed class Sequence
{
    private static readonly WrittenStep Nowhere = new("", "", new("", ""));

    private readonly Document document;
    private readonly ToolFile tool;
    private readonly ModelValues model;
    private readonly Allowance allowance;
    private readonly Func<StepPlace, string, object, (Answer, Effect)> runStep;
    private readonly Dictionary<string, Term> given = [];
    private readonly List<Rounds> open = [new(Nowhere, 1)];
    private WrittenStep step = Nowhere;
    private Answer? last;

    internal Sequence(
        Document document,
        ToolFile tool,
        JObject arguments,
        object?[] locals,
        Allowance allowance,
        Func<StepPlace, string, object, (Answer, Effect)> runStep)
    {
        (this.document, this.tool, this.allowance, this.runStep, model) = (document, tool, allowance, runStep, new(document));
        var inputs = GivenArguments.Of(tool, arguments);
        foreach (var (parameter, local) in tool.Parameters.Zip(locals, (parameter, local) => (parameter, local)))
        {
            var value = local switch
            {
                null => null,
                Element element => Host.Sequences.Made.Of([element.Id]),
                IReadOnlyList<Element> elements => Host.Sequences.Made.Of(elements.Select(element => element.Id)),
                // The wire's millimetres have not been through feet.
                _ => WrittenList.ValueOf(inputs[parameter.Name], parameter.Type) ?? local,
            };
            given[parameter.Name] = new(value, parameter.Name);
        }
    }

    /// <summary>Where it stands, unless that is in a tool's step, which names itself, or in a check that needs no name.</summary>
    internal StepPlace? Unnamed { get; private set; }

    private StepPlace Here => new(step.Number, step.Title, [.. open.Skip(1).Select(rounds => rounds.Key)], step.Name.Length > 0);

    /// <summary>Starts a step. With no number, it leaves the last.</summary>
    public void At(string number, string name, string title, string chinese)
    {
        step = new(number, name, new(title, chinese));
        Unnamed = number.Length == 0 ? null : Here;
    }

    public Term Amount(double number, int length, int angle) => new(new Amount(number, length, angle));

    public Term Text(string text) => new(text);

    public Term YesNo(bool yes) => new(yes);

    public Term Given(string parameter) => given[parameter];

    public Term Of(string function, params Term[] terms) => Term.Of(model.Of(function, terms));

    public Term Part(Term owner, string name) => Term.Of(model.Part(owner, name));

    /// <summary>A step that has not run has made nothing.</summary>
    public Term Made(string name) => new(
        open.LastOrDefault(rounds => rounds.Steps.ContainsKey(name))?.Steps[name] ?? Host.Sequences.Made.Nothing);

    /// <param name="list">Its name.</param>
    /// <param name="formulas">For each formula in its cells, the column's type with its text, and then its value.</param>
    public Term Rows(string list, params Term[] formulas)
    {
        var values = Enumerable.Range(0, formulas.Length / 2)
            .ToDictionary(at => formulas[2 * at].As<string>(), at => formulas[(2 * at) + 1]);
        return new(tool.Lists[list].Rows(formula => values[formula]));
    }

    /// <param name="over">A count, a list or elements.</param>
    /// <param name="calls">How many tools each round is sure to call.</param>
    /// <param name="isSteady">Each round of the repeat outside it will enter it, for as many rounds.</param>
    public IEnumerable<Term> Repeat(Term over, int calls, bool isSteady)
    {
        var outer = open[open.Count - 1];
        var items = over.Value is Amount count ? Counted(count) : model.ItemsOf(over);
        var ahead = isSteady ? ((outer.Ahead - 1) * outer.Count) + outer.Count - Math.Max(outer.Number - 1, 0) : 1;
        var rounds = new Rounds(step, items.Count) { Ahead = ahead };
        allowance.Foresee(ahead * items.Count, calls);
        open.Add(rounds);
        foreach (var item in items.All)
        {
            rounds.Begin();
            step = rounds.Step;
            Unnamed = Here;
            allowance.SpendRound();
            yield return item;
            rounds.End();
        }

        open.Remove(rounds);
        rounds.HandTo(outer);
    }

    public Term Round() => Amount(open[open.Count - 1].Number, 0, 0);

    public void Key(Term key) => open[open.Count - 1].Name($"{key.Value}");

    public void Step(string name, object arguments)
    {
        allowance.SpendCall();
        Unnamed = null;
        (last, var effect) = runStep(Here, name, arguments);
        var (rounds, made) = (open[open.Count - 1], new Made(last));
        if (step.Name.Length > 0) rounds.Steps[step.Name] = made;
        if (effect == Effect.Write) rounds.Written.AddRange(made.Ids);
    }

    /// <summary>A check has failed.</summary>
    public void Refuse(Term message, Term chinese, Term next, Term nextChinese)
    {
        // Its author's words say it all, unless there are rounds to tell apart.
        if (open.Count == 1 && step.Title.En.Length == 0) Unnamed = null;
        Phrase cause = new(message.As<string>(), chinese.As<string>()), advice = new(next.As<string>(), nextChinese.As<string>());
        var problem = new Problem(Codes.Refused, cause.En, advice.En.Length > 0 ? advice.En : "Nothing was changed. Try other values.");
        throw new ProblemException(
            problem.Worded(cause).Worded(advice) with { Cause = cause.En, Chinese = $"{cause.Zh}\n{advice.Zh}".Trim() });
    }

    public Answer Result() => tool.Effect == Effect.Write ? Listed(open[0].Written) : last ?? Answer.Empty();

    public Answer Result(Term result) => result.Value switch
    {
        Amount amount => Answer.Of(amount.Measure),
        string text => Answer.Of(text),
        bool yes => Answer.Of(yes),
        Made { Answer: { Layout: not "none" } or { Figure: not null } } made => made.Answer,
        _ => Listed(model.IdsOf(result)),
    };

    private static Items Counted(Amount count) => new(
        count.Number > int.MaxValue ? int.MaxValue : Arithmetic.Whole(count) is >= 0 and var whole ? whole
            : throw new ToolException($"It cannot be repeated {count} times.", "Try other values."),
        at => new Term(new Amount(at + 1)));

    private Answer Listed(IEnumerable<ElementId> ids) =>
        Returned.AsAnswer(ids.Select(document.GetElement).OfType<Element>(), document);
}
