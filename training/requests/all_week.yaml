# Model-written and model-labelled. A request with no study should be asked about.
- say: "Morning! Our microwave spectroscopist swears that the number in my draft is off, and I'd rather find out before she reads the rest of it. Could you optimise formamide with B3LYP and tell me the dipole moment at that geometry? Thanks a lot."
  study: 'method(functional="B3LYP"); report(dipole(relax("formamide")))'
- say: "How much does it cost to pull an electron off H2S if the nuclei have no time to respond?"
  study: 'report(ionisation_energy("H2S"))'
- say: "furan homo/lumo gap pbe0, eV"
  study: 'method(functional="PBE0"); report(gap("furan"), unit="eV")'
- say: ["Harmonic frequencies of hydrogen cyanide, please.", "Now swap the hydrogen for a deuterium."]
  before: 'report(frequencies("HCN"))'
  study: ['report(frequencies(set_isotope("HCN", "D")))', 'report(frequencies(set_isotope("HCN", "D", every=True)))']
- say: "Where would the carbonyl carbon of cyclohexanone show up in a 13C NMR?"
- say: "Ge eos"
  study: 'report(equation_of_state(crystal("Ge")))'
- say: "I'm teaching the Haber process on Thursday and the students never believe that heating it up hurts the yield. It would be lovely to show them the free energy change of N2 + 3 H2 -> 2 NH3 at 300, 500 and 700 K, in kJ/mol since that's what their textbook uses."
  study: ['report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=[300, 500, 700]), unit="kJ/mol")', 'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], coefficients=[1, 3, 2], temperature=[300, 500, 700]), unit="kJ/mol")']
- say: "Could you run the usual on pyrrole?"
- say: "How high is the hill phosphine has to get over to turn itself inside out like an umbrella?"
  study: 'report(inversion_barrier("phosphine"))'
- say: ["What lattice parameter do you get for copper?", "PBE always overshoots. Try PBEsol."]
  before: 'report(lattice_constant(crystal("Cu")))'
  study: 'method(functional="PBEsol"); report(lattice_constant(crystal("Cu")))'
- say: "I'd like to know how easily the electron cloud of CS2 gets distorted by a static field."
  study: 'report(polarizability("CS2"))'
- say: "CCSD(T) atomisation energy for ozone, as a benchmark"
- say: "Sorry to bother you again. The photoemission people downstairs have finally got their silver crystal clean and they're asking what theory predicts. Can you do the work function of Ag(100), using a 1x1 slab six layers thick? No rush, tomorrow is fine."
  study: 'report(work_function(surface(crystal("Ag"), (1, 0, 0), (1, 1, 6))))'
- say: ["Optimise sulfur dioxide.", "and what's its dipole at that geometry? just the dipole"]
  before: 'report(relax("SO2"))'
  study: 'report(dipole(relax("SO2")))'
- say: "zpe CH3Cl kj/mol"
  study: 'report(zero_point_energy("CH3Cl"), unit="kJ/mol")'
- say: "Singlet methyl radical, neutral, total energy please."
- say: ["How strongly is the water dimer in \"my dimer.xyz\" bound?", "Put the D3 correction on.", "And I need that in kcal/mol."]
  before: 'method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")))'
  study: 'method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")'
- say: "PA pyridine"
  study: 'report(proton_affinity("pyridine"))'
- say: "If I burn a mole of propane completely to CO2 and steam, how much heat comes out?"
  study: 'report(reaction_enthalpy(["propane", "O2"], ["CO2", "water"]))'
- say: "We're refitting the torsion terms in our force field because the old ones came from a 1994 paper that nobody can find any more. First on the list is methylamine. Would you get me the barrier to rotation about the C-N bond, in kcal/mol? I owe you a coffee."
  study: ['report(rotation_barrier("methylamine", elements="C-N"), unit="kcal/mol")', 'report(rotation_barrier("methylamine"), unit="kcal/mol")']
- say: "A student left a file called water.xyz in this folder before going off to an internship, and I have no idea whether it was ever optimised. Please don't move anything, just show me the forces on the atoms so I can judge for myself."
  study: 'report(forces(structure("water.xyz")))'
- say: "What's the band gap? I need it for the abstract."
- say: "GaAs bands, 6x6x6 k"
  study: 'method(kpoints=(6,6,6)); report(band_structure(crystal("GaAs")))'
- say: ["Entropy of gaseous N2O at 400 K", "same at 5 atm"]
  before: 'report(entropy("N2O", temperature=400))'
  study: 'report(entropy("N2O", temperature=400, pressure="5 atm"))'
- say: "What's the energy price of a missing atom in aluminium? Use a 2x2x2 supercell."
  study: 'report(vacancy_energy(supercell(crystal("Al"), (2, 2, 2))))'
- say: ["Give me the HOMO of thiophene.", "Oh, and the LUMO too."]
  before: 'report(homo("thiophene"))'
  study: ['report(homo("thiophene")); report(lumo("thiophene"))', 'report(single_point("thiophene", properties=("homo", "lumo")))']
- say: "I'm putting together a cover picture for the thesis (submission is in nine days, help) and I want the frontier orbitals of butadiene on it. Could you write out the HOMO and the LUMO as cube files? I'll do the rendering in VMD myself."
  study: 'report(orbital_cube("butadiene", orbital=["HOMO", "LUMO"]))'
- say: "Solvation energy of caffeine in DMSO, please."
- say: "mulliken chgs, acetic acid"
  study: 'report(atomic_charges("acetic acid"))'
- say: "Simulate the UV-vis spectrum of azobenzene so I can see where the n-pi* band sits."
- say: "The referee, bless him, wants evidence that our grid is fine enough. So please take the total energy of CO through hgrid 0.5, 0.45, 0.4, 0.35 and 0.3 and stop once it changes by less than 1 mHa. The reply to the editor is due Monday."
  study: 'report(converge(energy("CO", hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))'
- say: ["Scan the F2 bond at 1.30, 1.35, 1.40, 1.45 and 1.50 Å and list the energies.", "Just tell me where the minimum of that curve is."]
  before: 'report(energy(set_distance("F2", [1.30, 1.35, 1.40, 1.45, 1.50])))'
  study: 'report(equilibrium_distance(energy(set_distance("F2", [1.30, 1.35, 1.40, 1.45, 1.50]))))'
- say: "CH2 S-T splitting b3lyp"
  study: ['method(functional="B3LYP"); report(spin_gap("CH2"))', 'method(functional="B3LYP"); report(spin_gap("CH2", multiplicities=(1, 3)))']
- say: "How hard is it to squeeze diamond uniformly from all sides? One number in GPa will do."
  study: 'report(pick(equation_of_state(crystal("diamond")), "bulk modulus"), unit="GPa")'
- say: "Relax ethanol, but none of the atoms may move from where they are."
- say: ["IR spectrum of acetone", "Those peaks are too sharp to compare with mine, broaden them to 30 cm-1."]
  before: 'report(ir_spectrum("acetone"))'
  study: 'report(ir_spectrum("acetone", line_width=30))'
- say: "H2O2 O-O bond dissoc enthalpy kcal/mol"
  study: 'report(bond_dissociation_enthalpy("H2O2", elements="O-O"), unit="kcal/mol")'
- say: "I've been drawn into an astrochemistry collaboration, which is fun but well outside my comfort zone. They keep seeing both HCN and HNC in cold clouds and asked me how big the barrier is to get from the first to the second. Could you run a nudged elastic band with 7 images? Many thanks."
  study: 'report(neb("HCN", "HNC", images=7))'
- say: "Which shapes does n-butane adopt at 350 K, and what fraction of the molecules is in each?"
  study: 'report(conformer_ranking("butane", temperature=350))'
- say: "Phonon dispersion of MgO along the high-symmetry lines, with the LO-TO splitting."
- say: ["Surface energy of Cu(111)?", "Add the (100) and (110) faces for comparison."]
  before: 'report(surface_energy(crystal("Cu"), miller=(1, 1, 1)))'
  study: 'report(surface_energy(crystal("Cu"), miller=[(1, 1, 1), (1, 0, 0), (1, 1, 0)]))'
- say: "Cp SF6 300/500/800 K"
  study: 'report(heat_capacity("SF6", temperature=[300, 500, 800]))'
- say: "Hello again, and thanks for yesterday. The catalysis subgroup has been arguing all week about where CO sits on platinum. Could you settle it by computing the adsorption energy on the top and bridge sites of Pt(111), 2x2 with four layers and the bottom two frozen? Use RPBE, as that's what they trust."
  study: 'method(functional="RPBE"); report(adsorption_energy(surface(crystal("Pt"), (1, 1, 1), (2, 2, 4), fixed_layers=2), "CO", site=["top", "bridge"]))'
- say: "Is benzene stable?"
- say: "opt NF3 hgrid .35 crmult 6"
  study: 'method(hgrid=0.35, crmult=6); report(relax("NF3"))'
- say: "Our kinetics model has a hole in its thermochemistry table where ketene should be, and the databases disagree with each other by more than I'm comfortable with. Would you compute its standard enthalpy of formation with PBE0 and give it to me in kJ/mol?"
  study: 'method(functional="PBE0"); report(formation_enthalpy("ketene"), unit="kJ/mol")'
- say: "I need something I can colour an isosurface with, to show where chlorobenzene looks positive or negative to an approaching charge."
  study: 'report(potential_cube("chlorobenzene"))'
- say: ["Vertical ionization energy of ammonia in eV.", "Sorry, I meant the adiabatic one."]
  before: 'report(ionisation_energy("ammonia"), unit="eV")'
  study: 'report(ionisation_energy("ammonia", relax=True), unit="eV")'
- say: ["Run MD on methanol at 300 K for 200 fs.", "Heat it up to 600 K.", "and use a half-femtosecond step"]
  before: 'report(molecular_dynamics("methanol", temperature=600, duration=200))'
  study: 'report(molecular_dynamics("methanol", temperature=600, duration=200, timestep=0.5))'
- say: "Of HF, HCl and HBr, which has the most lopsided charge distribution?"
  study: ['report(highest(dipole(molecule(["HF", "HCl", "HBr"]))))', 'report(ranked(dipole(molecule(["HF", "HCl", "HBr"])), descending=True))', 'report(dipole(molecule(["HF", "HCl", "HBr"])))']
- say: "ZnO gap with HSE06"
- say: "I come from the device side, so forgive me if this is naive. We're growing cubic silicon carbide and my boss wants a slide with a calculated band gap on it, including whether it's direct or not. I know DFT comes out too low; plain PBE is fine for now."
  study: ['method(functional="PBE"); report(band_gap(crystal("SiC")))', 'method(functional="PBE"); report(band_gap(crystal("SiC", lattice="zincblende")))']
- say: "DOS bulk Al, 8x8x8 mesh"
  study: 'method(kpoints=(8,8,8)); report(density_of_states(crystal("Al")))'
- say: "How much electronic energy would it take to rip silane completely apart into five separate atoms?"
  study: 'report(atomization_energy("silane"))'
- say: "dipole of CC(=O)C#N"
  study: 'report(dipole(smiles("CC(=O)C#N")))'
- say: ["What's the gas-phase acidity of formic acid?", "And for acetic acid instead?"]
  before: 'report(gas_phase_acidity("formic acid"))'
  study: 'report(gas_phase_acidity("acetic acid"))'
- say: "Optimise C3H6O and give me its frequencies."
- say: "Before I spend the group's entire allocation on the protein I'd like to understand the fragment stuff on something tiny. Take the two waters in \"my dimer.xyz\" and tell me the purity of each fragment. If that makes sense to me I'll be back with something bigger."
  study: 'report(fragment_purity(structure("my dimer.xyz")))'
- say: "What's the melting point of sodium chloride according to DFT?"
- say: "Where does the unpaired electron live in the allyl radical? I'd like a volumetric file to look at."
  study: 'report(density_cube("allyl radical", spin_density=True))'
- say: "We have beam time next month for a diamond anvil run on magnesium oxide and I want some idea of where the Bragg peaks will move to. Could you relax the MgO cell under 30 GPa of external pressure? Cheers."
  study: ['report(relax_cell(crystal("MgO"), external_pressure=30))', 'report(relax_cell(crystal("MgO"), external_pressure="30 GPa"))']
- say: ["Reaction energy for hydrogenating ethylene to ethane.", "I actually need the enthalpy, at 400 K."]
  before: 'report(reaction_energy(["ethylene", "H2"], ["ethane"]))'
  study: 'report(reaction_enthalpy(["ethylene", "H2"], ["ethane"], temperature=400))'
- say: "mayer BOs diborane, atom by atom"
  study: 'report(bond_orders("diborane", by="atom"))'
- say: ["Total energy of the neon atom.", "Do it with LDA, PBE and Hartree-Fock side by side."]
  before: 'report(energy("Ne"))'
  study: 'method(functional=["LDA", "PBE", "HF"]); report(energy("Ne"))'
- say: "h2s E vs angle 85 90 95 100"
  study: 'report(energy(set_angle("H2S", [85, 90, 95, 100])))'
- say: "Do the acetonitrile dipole in the gas phase, in water solvent, no solvent model. Only one calculation."
- say: "What's the least energy an electron needs to escape from the (111) face of gold?"
  study: 'report(work_function(surface(crystal("Au"), (1, 1, 1))))'
- say: "My co-author is convinced that stacking is all dispersion, and I'd like a curve to wave at him on Friday. Put two benzenes face to face at 3.4, 3.7, 4.0 and 4.5 Å and give me the binding energy at each separation, with D3 switched on, in kcal/mol."
  study: 'method(dispersion="d3"); report(binding_energy(dimer("benzene", distance=[3.4, 3.7, 4.0, 4.5])), unit="kcal/mol")'
- say: "It's for a problem set, so nothing fancy. I want the second-years to draw the MO diagram of dinitrogen and then compare it with a real calculation. Can you list all the orbital energies of N2 in eV for my answer sheet?"
  study: 'report(orbital_energies("N2"), unit="eV")'
- say: "Raman activities for CCl4 pls"
- say: "Ge-for-Si substitution energy, 2x2x2 Si supercell"
  study: 'report(substitution_energy(supercell(crystal("Si"), (2, 2, 2)), "Ge"))'
- say: ["Polarizability of methane", "Use a finer grid, 0.3, and crmult 8."]
  before: 'report(polarizability("methane"))'
  study: 'method(hgrid=0.3, crmult=8); report(polarizability("methane"))'
- say: "Hi, could you please calculate the adsorption energy on Pd(111)? Four layers should be plenty."
- say: ["Relax the structure in data/slab.xyz.", "Wait, keep the magnesium atoms fixed while you do it."]
  before: 'report(relax(structure("data/slab.xyz")))'
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))'
- say: "I'm reviewing a manuscript that claims something rather odd about chlorine in a hot plasma, and I'd like a sanity check before I write anything rude. What's the Gibbs energy of atomisation of Cl2 at 2000 K?"
  study: 'report(atomization_gibbs_energy("Cl2", temperature=2000))'
- say: "Is the water-gas shift, CO + H2O to CO2 + H2, still spontaneous at 900 K?"
  study: 'report(reaction_gibbs_energy(["CO", "water"], ["CO2", "H2"], temperature=900))'
- say: "dS rxn 2 SO2 + O2 -> 2 SO3, 700K"
  study: ['report(reaction_entropy(["SO2", "O2"], ["SO3"], temperature=700))', 'report(reaction_entropy(["SO2", "O2"], ["SO3"], coefficients=[2, 1, 2], temperature=700))']
- say: ["Band gap of silicon.", "What happens to it if the lattice is stretched by 2%?"]
  before: 'report(band_gap(crystal("Si")))'
  study: ['report(band_gap(strained(crystal("Si"), strain=2)))', 'report(band_gap(strained(crystal("Si"), strain=[0, 2])))']
- say: "freqs formaldehdye blyp"
  study: 'method(functional="BLYP"); report(frequencies("formaldehyde"))'
- say: "The mass spec facility keeps seeing a huge M+1 peak for one of our samples and we suspect it's just dimethylamine grabbing protons in the source. To back that up, could you work out its proton affinity? They quote everything in kJ/mol over there. Thank you!"
  study: 'report(proton_affinity("dimethylamine"), unit="kJ/mol")'
- say: "I need the rate constant for OH + methane at 250 K, with tunnelling."
- say: "How big does the cube edge of LiF want to be, according to LDA?"
  study: 'method(functional="LDA"); report(lattice_constant(crystal("LiF")))'
- say: "Even at absolute zero ethane keeps jiggling. How much energy is tied up in that?"
  study: 'report(zero_point_energy("ethane"))'
- say: "Long story, but I lost a bet in the pub about isomers and I want a recount. Please optimise acetaldehyde, vinyl alcohol and oxirane and put them in order of energy, most stable first. The default functional is good enough for a pint."
  study: 'report(ranked(energy(relax(molecule(["acetaldehyde", "vinyl alcohol", "oxirane"])))))'
- say: ["Dipole moment of acetone.", "Now in implicit water.", "Hmm, make the solvent ethanol."]
  before: 'method(solvent="water"); report(dipole("acetone"))'
  study: 'method(solvent="ethanol"); report(dipole("acetone"))'
- say: "toluene"
- say: "EA Cl atom, pbe0"
  study: 'method(functional="PBE0"); report(electron_affinity("Cl"))'
- say: "Can you do NiO with a Hubbard U of 6 eV on the nickel d states and show me the DOS?"
- say: "Ti cell relax PBEsol"
  study: 'method(functional="PBEsol"); report(relax_cell(crystal("Ti")))'
- say: ["Enthalpy of formation of methanol, kJ/mol.", "Give me the Gibbs energy of formation as well, same unit."]
  before: 'report(formation_enthalpy("methanol"), unit="kJ/mol")'
  study: 'report(formation_enthalpy("methanol"), unit="kJ/mol"); report(formation_gibbs_energy("methanol"), unit="kJ/mol")'
- say: "How many joules does it take to warm a mole of ammonia gas by one kelvin at constant pressure, around 450 K?"
  study: 'report(heat_capacity("ammonia", temperature=450))'
- say: "I'm writing the introduction to a grant on refrigerant breakdown in the stratosphere and need one solid number. What's De for the C-Cl bond in chloromethane? Purely electronic, no zero-point or thermal corrections, and in eV so I can compare it with photon energies."
  study: 'report(bond_dissociation_energy("chloromethane", elements="C-Cl"), unit="eV")'
- say: "Our new postdoc has been fighting with a matrix-isolation experiment for three months and finally has a trace that might be formic acid. It would make her week to have a simulated infrared spectrum to lay over it. B3LYP, please, with lines about 8 wavenumbers wide."
  study: 'method(functional="B3LYP"); report(ir_spectrum("formic acid", line_width=8))'
- say: "Bond dissociation energy of ethanol."
- say: "Does any charge leak from one water to the other in \"my dimer.xyz\"? I want the net amount on each molecule."
  study: 'report(fragment_charges(structure("my dimer.xyz")))'
- say: "NO+ single pt energy"
  study: ['report(energy(molecule("NO", charge=1)))', 'report(energy("NO+"))']
- say: ["Barrier to internal rotation in ethane?", "Do it as a rigid scan, no relaxing."]
  before: 'report(rotation_barrier("ethane"))'
  study: 'report(rotation_barrier("ethane", relax=False))'
- say: "How far above ordinary triplet oxygen does the singlet sit?"
  study: ['report(spin_gap("O2"))', 'report(spin_gap("O2", multiplicities=(3, 1)))']
- say: ["Optimize methylamine.", "Now stick a proton on it and optimize that instead."]
  before: 'report(relax("methylamine"))'
  study: 'report(relax(protonate("methylamine")))'
- say: "We're screening small additives for an electrolyte, and the first crude filter is simply polarity. Out of acetonitrile, dimethyl ether, acetone, methanol and CO2, could you keep only those with a dipole moment above 2 Debye? The project meeting is at three."
  study: 'report(within(dipole(molecule(["acetonitrile", "dimethyl ether", "acetone", "methanol", "CO2"])), above="2 Debye"))'
- say: "e- density cube urea"
  study: 'report(density_cube("urea"))'
- say: "Dock ibuprofen into COX-2 and tell me the best pose."
- say: "S(298.15 K) argon gas"
  study: ['report(entropy("Ar", temperature=298.15))', 'report(entropy("Ar"))']
- say: "What is the work function of a single methane molecule's (111) surface?"
- say: "I never trust a metal calculation until I've seen the k-point test with my own eyes; I got burned badly as a PhD student. So please give me the total energy of bulk sodium on 4x4x4, 6x6x6 and 8x8x8 meshes, all three in a table."
  study: 'method(kpoints=[(4,4,4), (6,6,6), (8,8,8)]); report(energy(crystal("Na")))'
- say: ["Energy of MgO at a = 4.1, 4.2, 4.3 and 4.4 Å", "Can you fit Birch-Murnaghan to those points?"]
  before: 'report(energy(crystal("MgO", a=[4.1, 4.2, 4.3, 4.4])))'
  study: ['report(birch_murnaghan(energy(crystal("MgO", a=[4.1, 4.2, 4.3, 4.4]))))', 'report(equation_of_state(crystal("MgO"), lattice_constants=[4.1, 4.2, 4.3, 4.4]))']
- say: "If I cleave rock salt along (100), what do I pay per unit area of the new faces?"
  study: 'report(surface_energy(crystal("NaCl"), miller=(1, 0, 0)))'
- say: ["Mulliken charges for pyridine.", "Do pyrimidine and pyrazine as well."]
  before: 'report(atomic_charges("pyridine"))'
  study: 'report(atomic_charges(molecule(["pyridine", "pyrimidine", "pyrazine"])))'
- say: "Let ozone settle into its preferred shape and tell me what that looks like."
  study: ['report(relax("ozone"))', 'report(geometry(relax("ozone")))']
- say: "N2 with the cc-pVTZ basis set, total energy"
- say: "A collaborator in Lyon does isotope geochemistry and asked me, over what was otherwise a very nice dinner, how far the vibrations shift in fully deuterated methane. I promised an answer this week. Could you compute the harmonic frequencies of CD4?"
  study: 'report(frequencies(set_isotope("methane", "D", every=True)))'
- say: "H2O2 torsion scan 0 60 120 180 deg, energies"
  study: 'report(energy(set_dihedral("H2O2", [0, 60, 120, 180])))'
- say: "Just back from a conference where someone showed that nitrogen in a three-membered ring flips far more slowly than in an ordinary amine. I'd like to see that for myself. Please calculate the inversion barrier of aziridine, in kcal/mol."
  study: 'report(inversion_barrier("aziridine"), unit="kcal/mol")'
- say: "Compare the two and tell me which is lower."
- say: "What's the free energy cost for phenol to give up its proton with no solvent around?"
  study: 'report(gas_phase_acidity("phenol"))'
- say: ["Adsorption energy of an O atom on top of Al(100), 2x2 slab, 3 layers.", "Try the hollow site instead."]
  before: 'report(adsorption_energy(surface(crystal("Al"), (1, 0, 0), (2, 2, 3)), "O", site="top"))'
  study: 'report(adsorption_energy(surface(crystal("Al"), (1, 0, 0), (2, 2, 3)), "O", site="hollow"))'
- say: "Give me the full elastic tensor of copper, C11, C12 and C44."
- say: "I've inherited a project on glycine in the gas phase and the previous person's notes say only 'many conformers, beware'. Could you find the five lowest, relax them and rank them with their populations? That would give me somewhere to start."
  study: 'report(conformer_ranking("glycine", count=5))'
- say: "How deep does the topmost filled level of aniline lie?"
  study: 'report(homo("aniline"))'
- say: ["What's the electron affinity of NO2?", "Let the anion relax, and report it in eV."]
  before: 'report(electron_affinity("NO2"))'
  study: 'report(electron_affinity("NO2", relax=True), unit="eV")'
- say: "lumo benzoquinone"
  study: 'report(lumo("benzoquinone"))'
- say: ["Solvation energy of phenol in water.", "What about mesitylene?"]
  before: 'method(solvent="water"); report(solvation_energy("phenol"))'
  study: 'method(solvent="mesitylene"); report(solvation_energy("phenol"))'
- say: "G of ethylene 600K 10 atm"
  study: 'report(gibbs_energy("ethylene", temperature=600, pressure="10 atm"))'
- say: "I want to watch an ammonia molecule wobble about at 500 K for 150 femtoseconds."
  study: 'report(molecular_dynamics("ammonia", temperature=500, duration=150))'
- say: "Entropy of CO at minus 50 kelvin."
- say: "For the hydrogenation chapter I'd like one figure that shows the whole staircase going down from CO to formaldehyde to methanol, with H2 supplying the extra hydrogens. Can you get me the energy profile? Electronic energies are enough; my supervisor can ask for more if she wants."
  study: 'report(energy_profile(["CO", "formaldehyde", "methanol"], references=["H2"]))'
- say: "water.xyz distances only, no calc"
  study: ['report(measure(structure("water.xyz"), measures="distances"))', 'report(measure(structure("water.xyz"), measures=("distances",)))']
- say: "Hope your week's going better than mine. The furnace broke, so I'm a theorist until the part arrives. We make oxygen-deficient magnesia, and I'm curious what the formation energy of an oxygen vacancy comes out as in a 2x2x2 supercell of MgO."
  study: 'report(vacancy_energy(supercell(crystal("MgO"), (2, 2, 2)), element="O"))'
- say: ["Atomization energy of CO2 in kcal/mol.", "Same thing using revPBE."]
  before: 'report(atomization_energy("CO2"), unit="kcal/mol")'
  study: 'method(functional="revPBE"); report(atomization_energy("CO2"), unit="kcal/mol")'
- say: "G0W0 quasiparticle gap of diamond"
- say: "Show me how the electron energies in germanium disperse across the Brillouin zone."
  study: 'report(band_structure(crystal("Ge")))'
- say: "How tightly do the two molecules in the water dimer hold on to each other, in kJ/mol?"
  study: 'report(binding_energy("water dimer"), unit="kJ/mol")'
- say: "Run it at 500 K this time."
- say: "I'm preparing a lecture on self-interaction error and want the most embarrassing example possible. Compute the ionisation energy of a hydrogen atom with LDA and subtract the exact 13.598 eV, so that all I have to show is the error."
  study: 'method(functional="LDA"); report(ionisation_energy("H") - quantity(13.598, "eV"))'
- say: ["Heat capacity of propane at 300 K.", "Add 400 and 500 K.", "Actually I had the wrong gas, it's propene."]
  before: 'report(heat_capacity("propane", temperature=[300, 400, 500]))'
  study: 'report(heat_capacity("propene", temperature=[300, 400, 500]))'
- say: "Dear LARA, our process engineers are sizing a steam reformer and want an independent check on the heat duty. Would you kindly calculate the reaction enthalpy of methane plus water giving carbon monoxide and hydrogen at 1100 K? They work in kJ/mol. Best regards, Ingrid"
  study: 'report(reaction_enthalpy(["methane", "water"], ["CO", "H2"], temperature=1100), unit="kJ/mol")'
- say: ["Write the HOMO of formaldehyde to a cube file.", "No wait, it's the LUMO I need."]
  before: 'report(orbital_cube("formaldehyde", orbital="HOMO"))'
  study: 'report(orbital_cube("formaldehyde", orbital="LUMO"))'
- say: "dGf NO 1500 K"
  study: 'report(formation_gibbs_energy("NO", temperature=1500))'
- say: "Is anything still pushing on the atoms in data/slab.xyz, and how hard?"
  study: 'report(forces(structure("data/slab.xyz")))'
- say: "We've got the EPR time booked for Tuesday and I'd love to go in prepared. Could you predict the g-tensor and the nitrogen hyperfine coupling of TEMPO?"
- say: "deprotonate ethanol, opt the anion"
  study: 'report(relax(deprotonate("ethanol")))'
- say: "Is AlP going to conduct or is there a forbidden range between its valence and conduction bands? How wide?"
  study: 'report(band_gap(crystal("AlP")))'
- say: "Reaction energy for methane going to benzene plus ammonia, nothing else on either side."
- say: ["Equation of state for tungsten.", "Use a 10x10x10 k-mesh."]
  before: 'report(equation_of_state(crystal("W")))'
  study: 'method(kpoints=(10,10,10)); report(equation_of_state(crystal("W")))'
- say: "I'm parametrising a polarisable model for noble gases in zeolites, and the fit keeps running away unless I pin the atomic values. Could you get me the static polarizabilities of He, Ne and Ar? Please use crmult 9, since I hear the tails matter."
  study: 'method(crmult=9); report(polarizability(molecule(["He", "Ne", "Ar"])))'
- say: "How much heat is released when a bare H+ latches on to acetone in the gas phase?"
  study: 'report(proton_affinity("acetone"))'
- say: "Use a better functional for the gap of naphthalene, you know the one I like."
- say: "Yesterday's run finished fine, thank you. It was study 7c41e9b2, and the geometry I care about is the one called \"acrolein relaxed\". Rather than optimising all over again, could you pick that one up and give me its dipole moment?"
  study: 'report(dipole(from_study("7c41e9b2", "acrolein relaxed")))'
- say: ["HOMO-LUMO gaps of benzene, pyridine, furan and thiophene", "Sort them, largest first."]
  before: 'report(gap(molecule(["benzene", "pyridine", "furan", "thiophene"])))'
  study: 'report(ranked(gap(molecule(["benzene", "pyridine", "furan", "thiophene"])), descending=True))'
- say: "Thermal conductivity of silicon at room temperature?"
- say: ["Energy of the nitrogen atom as a doublet.", "and as a quartet instead"]
  before: 'report(energy(molecule("N", multiplicity=2)))'
  study: 'report(energy(molecule("N", multiplicity=4)))'
- say: "Which atoms in nitromethane end up electron-rich and which electron-poor? A number for each, please."
  study: 'report(atomic_charges("nitromethane"))'
- say: "One of the organic students is doing radical brominations and asked me why only the benzylic position reacts. I told her it's the weak bond, and now she wants numbers, starting with a baseline. What's the C-H bond dissociation enthalpy of plain methane, in kcal/mol?"
  study: 'report(bond_dissociation_enthalpy("methane", elements="C-H"), unit="kcal/mol")'
- say: "latt const Ag lda vs pbe"
  study: 'method(functional=["LDA", "PBE"]); report(lattice_constant(crystal("Ag")))'
- say: "esp cube methanethiol"
  study: 'report(potential_cube("methanethiol"))'
- say: ["Work function of Cu(100), 1x1, five layers.", "Is five enough? Redo it with seven."]
  before: 'report(work_function(surface(crystal("Cu"), (1, 0, 0), (1, 1, 5))))'
  study: 'report(work_function(surface(crystal("Cu"), (1, 0, 0), (1, 1, 7))))'
- say: "What stands in the way of methanol's OH group spinning freely round the C-O axis? I mean how many kJ/mol."
  study: ['report(rotation_barrier("methanol", elements="C-O"), unit="kJ/mol")', 'report(rotation_barrier("methanol"), unit="kJ/mol")']
- say: "I work on light alloys, mostly with a hacksaw and a microscope, but a reviewer has asked for some first-principles support. Could you tell me the energy to replace one aluminium atom by silicon in a 2x2x2 Al supercell? A 4x4x4 k-point grid is what the paper he cites used."
  study: 'method(kpoints=(4,4,4)); report(substitution_energy(supercell(crystal("Al"), (2, 2, 2)), "Si"))'
- say: "MP2 binding energy of the ammonia dimer"
- say: "Apologies for the late-night message; the poster goes to the printer at eight. I've got an empty panel and I think the density of states of naphthalene would fill it nicely. Smear the levels by 0.2 eV so it doesn't look like a barcode."
  study: ['report(density_of_states("naphthalene", broadening=0.2))', 'report(density_of_states("naphthalene", broadening="0.2 eV"))']
- say: "I need the energy of the molecule in that file."
- say: ["Optimise ethylene.", "Now the radical cation.", "Use PBE0 for it."]
  before: 'report(relax(molecule("ethylene", charge=1)))'
  study: 'method(functional="PBE0"); report(relax(molecule("ethylene", charge=1)))'
- say: "At which wavenumbers does carbonyl sulfide stretch and bend?"
  study: 'report(frequencies("OCS"))'
- say: "IP benzene vert. eV"
  study: 'report(ionisation_energy("benzene"), unit="eV")'
- say: "Does disorder go up or down when N2O4 falls apart into NO2 at 350 K, and by how much?"
  study: 'report(reaction_entropy(["N2O4"], ["NO2"], temperature=350))'
- say: "rxn E: H2 + F2 -> 2HF, eV"
  study: ['report(reaction_energy(["H2", "F2"], ["HF"]), unit="eV")', 'report(reaction_energy(["H2", "F2"], ["HF"], coefficients=[1, 1, 2]), unit="eV")']
- say: "I'm trying to learn what these fragment interaction numbers mean before using them on a ligand pocket. In the file \"my dimer.xyz\", take the first water as the target and show me its interactions with the other fragment. I do realise it's a silly little example."
  study: 'report(fragment_interactions(structure("my dimer.xyz"), target=1))'
- say: "What's the pKa of benzoic acid in acetonitrile?"
- say: ["Zero-point energy of water in kJ/mol.", "And heavy water?"]
  before: 'report(zero_point_energy("water"), unit="kJ/mol")'
  study: 'report(zero_point_energy(set_isotope("water", "D", every=True)), unit="kJ/mol")'
- say: "Triplet water with a charge of +1, optimise it."
- say: "Starting from graphite and hydrogen gas, is making a mole of ethane exothermic? By how much?"
  study: 'report(formation_enthalpy("ethane"))'
- say: ["Relax the unit cell of magnesium.", "Again under 5 GPa."]
  before: 'report(relax_cell(crystal("Mg")))'
  study: ['report(relax_cell(crystal("Mg"), external_pressure=5))', 'report(relax_cell(crystal("Mg"), external_pressure="5 GPa"))']
- say: "LiH: Li 0 0 0, H 0 0 1.6 (angstrom). dipole?"
  study: ['report(dipole(coordinates("Li 0 0 0\nH 0 0 1.6")))', 'report(dipole(coordinates("2 angstroem\nfree\nLi 0 0 0\nH 0 0 1.6")))']
- say: "Our climate colleagues want to estimate the radiative efficiency of CF4, and apparently all they need from me is how intense each infrared band is. I said that it would take five minutes, which I now regret. Could you compute the IR intensities with PBE0?"
  study: 'method(functional="PBE0"); report(ir_intensities("CF4"))'
- say: ["Proton affinity of ammonia.", "Put phosphine and water next to it, all in kcal/mol."]
  before: 'report(proton_affinity("ammonia"))'
  study: 'report(proton_affinity(molecule(["ammonia", "phosphine", "water"])), unit="kcal/mol")'
- say: "Band structure of platinum including spin-orbit coupling."
- say: "We're after a donor for a charge-transfer salt and can only afford to buy two compounds this quarter. From pyrrole, furan, thiophene, aniline and phenol, would you pick out the two with the lowest ionisation energies? Vertical values are fine for this."
  study: 'report(best(ionisation_energy(molecule(["pyrrole", "furan", "thiophene", "aniline", "phenol"])), count=2))'
- say: "How well does ammonia stick to the top site of Cu(111)? Take a 2x2 cell, three layers deep."
  study: 'report(adsorption_energy(surface(crystal("Cu"), (1, 1, 1), (2, 2, 3)), "NH3", site="top"))'
- say: "surf energy Pd 111"
  study: 'report(surface_energy(crystal("Pd"), miller=(1, 1, 1)))'
- say: "I'm fitting NASA polynomials for a combustion mechanism and the entry for formaldehyde looks as though someone typed it in by hand in 1987. Can you give me its ideal-gas enthalpy at 300, 600, 900 and 1200 K? I'll take the differences myself."
  study: 'report(enthalpy("formaldehyde", temperature=[300, 600, 900, 1200]))'
- say: "bulk mod CaO"
  study: 'report(pick(equation_of_state(crystal("CaO")), "bulk modulus"))'
- say: ["Rank the conformers of 1-propanol.", "What would the populations be at 200 K?"]
  before: 'report(conformer_ranking("1-propanol"))'
  study: 'report(conformer_ranking("1-propanol", temperature=200))'
- say: "Dope silicon and see what happens."
- say: "Is the link between the two carbons in acetylene really triple, if you count shared electron pairs atom by atom?"
  study: 'report(bond_orders("acetylene", by="atom"))'
- say: "Could you email last week's results to my supervisor and book me two nodes for the weekend?"
- say: "How far apart in energy are the last filled and first empty orbitals of hexatriene?"
  study: 'report(gap("hexatriene"))'
- say: "md H2S 400K 500 steps"
  study: 'report(molecular_dynamics("H2S", temperature=400, steps=500))'
- say: ["Gibbs energy change for ethanol -> ethylene + water.", "At 650 K, sorry, that's the reactor temperature."]
  before: 'report(reaction_gibbs_energy(["ethanol"], ["ethylene", "water"]))'
  study: 'report(reaction_gibbs_energy(["ethanol"], ["ethylene", "water"], temperature=650))'
- say: "I've been staring at ethylene glycol all afternoon and can't decide which way the hydroxyls point. Would you generate its conformers, optimise them, and give me the dipole of whichever comes out lowest in energy? That's the one we'd see in the jet."
  study: 'report(dipole(lowest(energy(relax(conformers("ethylene glycol"))))))'
- say: ["Put a CO on top of a 2x2, three-layer Ni(100) slab and give me the total energy.", "Relax it rather than just doing the single point."]
  before: 'report(energy(add_adsorbate(surface(crystal("Ni"), (1, 0, 0), (2, 2, 3)), "CO", site="top")))'
  study: ['report(relax(add_adsorbate(surface(crystal("Ni"), (1, 0, 0), (2, 2, 3)), "CO", site="top")))', 'report(energy(relax(add_adsorbate(surface(crystal("Ni"), (1, 0, 0), (2, 2, 3)), "CO", site="top"))))']
- say: "My first-year asked why we always say that radicals like methyl are flat, and I realised I'd only ever taken it on trust. Could you take methane, pull one hydrogen off, and optimise what's left so we can look at the shape together this afternoon?"
  study: ['report(relax(remove_atom("methane", element="H")))', 'report(relax("methyl radical"))']
- say: "r2SCAN lattice constant for gold"
- say: "dG acid HCN gas phase kcal/mol"
  study: 'report(gas_phase_acidity("HCN"), unit="kcal/mol")'
- say: "How deep is the well that holds the two atoms of Br2 together, measured from the very bottom?"
  study: ['report(bond_dissociation_energy("Br2"))', 'report(atomization_energy("Br2"))']
- say: "We're building a reference set for a machine-learned potential and I want a few slightly squashed and stretched cells in there. For bulk aluminium, could you give me total energies at strains of -3, -1.5, 0, 1.5 and 3 percent? No fitting, I only want the raw numbers."
  study: 'report(energy(strained(crystal("Al"), strain=[-3, -1.5, 0, 1.5, 3])))'
- say: ["Orbital energies of carbon monoxide.", "With Hartree-Fock, I want to try Koopmans."]
  before: 'report(orbital_energies("CO"))'
  study: 'method(functional="HF"); report(orbital_energies("CO"))'
- say: "polarisabilty OCS"
  study: 'report(polarizability("OCS"))'
- say: "What would an FTIR trace of dimethyl ether vapour look like?"
  study: 'report(ir_spectrum("dimethyl ether"))'
- say: "Fluorescence lifetime and quantum yield of anthracene, please."
- say: "Once both are optimised, how much higher in energy is isobutane than n-butane, or lower as the case may be?"
  study: ['report(energy(relax("isobutane")) - energy(relax("butane")))', 'report(reaction_energy(["butane"], ["isobutane"]))', 'report(ranked(energy(relax(molecule(["isobutane", "butane"])))))']
- say: ["Inversion barrier of NH3 in kJ/mol", "how about NF3"]
  before: 'report(inversion_barrier("NH3"), unit="kJ/mol")'
  study: 'report(inversion_barrier("NF3"), unit="kJ/mol")'
- say: "Quick favour before I go on leave. The formulation team wants to know how much urea is stabilised by going into ethanol, and they won't accept 'quite a lot'. A continuum solvation energy is all they need, in kJ/mol."
  study: 'method(solvent="ethanol"); report(solvation_energy("urea"), unit="kJ/mol")'
- say: ["Vacancy formation energy in copper, 2x2x2 supercell.", "Skip the relaxation, I just want the unrelaxed value."]
  before: 'report(vacancy_energy(supercell(crystal("Cu"), (2, 2, 2))))'
  study: 'report(vacancy_energy(supercell(crystal("Cu"), (2, 2, 2)), relax=False))'
- say: "HCl r_e from scan 1.20 1.24 1.28 1.32 1.36"
  study: 'report(equilibrium_distance(energy(set_distance("HCl", [1.20, 1.24, 1.28, 1.32, 1.36]))))'
- say: "Use LDA and only LDA for the dipole of HF, and make sure it's a hybrid functional."
- say: "I've been asked to give a talk to the plasma etching group, who care a great deal about which gases soak up electrons. Could you calculate the adiabatic electron affinity of SF6 for me? In eV, please; they're physicists."
  study: 'report(electron_affinity("SF6", relax=True), unit="eV")'
- say: "What would the third-law tables list as S° for benzene vapour?"
  study: 'report(entropy("benzene"))'
- say: "So the crystallographer finally sent the refinement, and her cell edge for potassium chloride is 6.29 Å. I'd like to stay with her value rather than the theoretical one. Could you compute the band gap of KCl at that lattice constant? Thanks ever so much."
  study: ['report(band_gap(crystal("KCl", a=6.29)))', 'report(band_gap(set_lattice_constant(crystal("KCl"), 6.29)))']
- say: "I'd like to see the shape of the orbital a nucleophile would attack in acrolein, the first empty one. Something I can open in a viewer."
  study: 'report(orbital_cube("acrolein", orbital="LUMO"))'
- say: "Simulate the powder XRD pattern of rutile with Cu K-alpha."
- say: ["Dipole of the molecule in water.xyz", "Optimise it first."]
  before: 'report(dipole(structure("water.xyz")))'
  study: 'report(dipole(relax(structure("water.xyz"))))'
- say: "frag analysis water dimer"
  study: 'report(fragment_analysis("water dimer"))'
- say: "Tell me about the properties of gallium arsenide."
- say: "Ar2 binding 3.5 3.8 4.1 A, D3"
  study: ['method(dispersion="d3"); report(binding_energy(dimer("Ar", distance=[3.5, 3.8, 4.1])))', 'method(dispersion="d3"); report(binding_energy("Ar2", distance=[3.5, 3.8, 4.1]))']
- say: "How much heat must go in to snap the N-N bond of hydrazine, the way the bond strength tables quote it?"
  study: 'report(bond_dissociation_enthalpy("hydrazine", elements="N-N"))'
- say: ["Singlet-triplet gap of SiH2.", "In kcal/mol, and with B3LYP."]
  before: 'report(spin_gap("SiH2"))'
  study: 'method(functional="B3LYP"); report(spin_gap("SiH2"), unit="kcal/mol")'
- say: "A medicinal chemist friend sent me this on her phone with no name attached: Oc1ccccc1F. She's wondering how easily it oxidises, and I said the HOMO energy would be a cheap first look. Could you get that for her in eV?"
  study: 'report(homo(smiles("Oc1ccccc1F")), unit="eV")'
- say: ["Band structure of diamond.", "Also give me the density of states."]
  before: 'report(band_structure(crystal("diamond")))'
  study: 'report(band_structure(crystal("diamond"))); report(density_of_states(crystal("diamond")))'
- say: "I'm a bit nervous about the box size we've been using for anions, since the extra electron is so diffuse. For hydroxide, could you step crmult through 5, 6, 7, 8 and 9 until the total energy is converged to 0.5 mHa? Then I can sleep."
  study: 'report(converge(energy("hydroxide", crmult=[5, 6, 7, 8, 9]), tolerance="0.5 mHa"))'
- say: "Viscosity of liquid ethanol at 25 C from first principles"
- say: "forces BF3 LDA"
  study: 'method(functional="LDA"); report(forces("BF3"))'
- say: "How are the electronic states of bulk copper distributed in energy around the Fermi level?"
  study: 'report(density_of_states(crystal("Cu")))'
- say: "N2O freqs, all N as 15N"
  study: 'report(frequencies(set_isotope("N2O", "15N", every=True)))'
- say: ["Energy of ozone with the angle set to 110, 115 and 120 degrees.", "Extend that with 125 and 130."]
  before: 'report(energy(set_angle("ozone", [110, 115, 120])))'
  study: 'report(energy(set_angle("ozone", [110, 115, 120, 125, 130])))'
- say: "Trace out what happens to the energy as the atoms in CO are held 1.0, 1.1, 1.2 and 1.4 Å apart."
  study: 'report(energy(set_distance("CO", [1.0, 1.1, 1.2, 1.4])))'
- say: "I need the interaction between benzene and the other ring, the one we talked about at lunch."
- say: "There's a paragraph in our review about hydrogen storage that says ammonia cracking is only mildly uphill, and the copy editor wants a figure to go with it. Just the electronic reaction energy for ammonia decomposing to N2 and H2, please, with PBE0, in kJ/mol."
  study: 'method(functional="PBE0"); report(reaction_energy(["NH3"], ["N2", "H2"]), unit="kJ/mol")'
- say: "Anharmonic VPT2 frequencies and overtones for water."
- say: "I'm setting up a defect study and want to start small, to see how long one calculation takes on our ancient workstation. Make a 2x1x1 supercell of silicon, take one atom out, and give me the total energy. No formation energies yet."
  study: 'report(energy(vacancy(supercell(crystal("Si"), (2, 1, 1)))))'
- say: ["Atomization enthalpy of ammonia.", "At 0 K, so I can compare with D0."]
  before: 'report(atomization_enthalpy("ammonia"))'
  study: 'report(atomization_enthalpy("ammonia", temperature=0))'
- say: "Relative to its elements, is H2S gas thermodynamically favoured at 800 K? I want the free energy."
  study: 'report(formation_gibbs_energy("H2S", temperature=800))'
- say: "WF Al(111) 1x1x6 pbesol"
  study: 'method(functional="PBEsol"); report(work_function(surface(crystal("Al"), (1, 1, 1), (1, 1, 6))))'
- say: "How high is the pass between vinyl alcohol and acetaldehyde, going along the easiest route from the enol?"
  study: 'report(neb("vinyl alcohol", "acetaldehyde"))'
- say: "benzene, swap one H for F, opt"
  study: ['report(relax(substitute("benzene", "F", element="H")))', 'report(relax("fluorobenzene"))']
- say: "What's the superconducting Tc of niobium?"
- say: ["Electron density of ethanol as a cube file, please.", "Can I have the electrostatic potential too?"]
  before: 'report(density_cube("ethanol"))'
  study: 'report(density_cube("ethanol")); report(potential_cube("ethanol"))'
- say: "Good afternoon. I'm a high-school teacher on a summer placement here, and I've been told you're patient. I'd like to show my class that the bond angle in ammonia isn't quite tetrahedral. Could you optimise the molecule and show me its bonds and angles?"
  study: ['report(relax("ammonia"))', 'report(geometry(relax("ammonia")))']
- say: ["Lattice constant of NaCl.", "Include dispersion, D3.", "Now KBr with the same settings."]
  before: 'method(dispersion="d3"); report(lattice_constant(crystal("NaCl")))'
  study: 'method(dispersion="d3"); report(lattice_constant(crystal("KBr")))'
- say: "We've been modelling the atmosphere of Venus, where it's about 735 K and 90 atm at the surface, and I'd like to check the numbers that our code spits out. What is the entropy of CO2 under those conditions? Treating it as an ideal gas is fine."
  study: 'report(entropy("CO2", temperature=735, pressure="90 atm"))'
- say: "Make an isotope of methanol and get the frequencies."
- say: "dHf cyclopropane kcal/mol"
  study: 'report(formation_enthalpy("cyclopropane"), unit="kcal/mol")'
- say: "Which of ethylene, acetylene and ethane gives up an electron most readily?"
  study: ['report(lowest(ionisation_energy(molecule(["ethylene", "acetylene", "ethane"]))))', 'report(ranked(ionisation_energy(molecule(["ethylene", "acetylene", "ethane"]))))', 'report(ionisation_energy(molecule(["ethylene", "acetylene", "ethane"])))']
- say: "wB97X-D geometry optimisation of the formic acid dimer"
- say: "My simulation keeps blowing up in another code and I suspect the time step, so I'd like a reference trajectory from here. Run molecular dynamics on the structure in water.xyz at 350 K for 400 steps of 0.25 fs. I mostly want to see how much the energy drifts."
  study: 'report(molecular_dynamics(structure("water.xyz"), temperature=350, steps=400, timestep=0.25))'
- say: "In silicon, is it uphill or downhill to put a carbon where a Si atom used to be, and by how much? 2x2x2 cell."
  study: 'report(substitution_energy(supercell(crystal("Si"), (2, 2, 2)), "C"))'
- say: ["Bond dissociation enthalpy of the O-H bond in methanol.", "Now the C-O bond."]
  before: 'report(bond_dissociation_enthalpy("methanol", elements="O-H"))'
  study: 'report(bond_dissociation_enthalpy("methanol", elements="C-O"))'
- say: "KS eigenvals PH3"
  study: 'report(orbital_energies("PH3"))'
- say: "I'm checking a student's bond energy by doing it the long way round, because his answer is suspiciously close to experiment. Could you split ethane at the C-C bond into the two radicals and give me the total energy of each piece, without relaxing them?"
  study: 'report(energy(break_bond("ethane", elements="C-C")))'
- say: "add H atom to formaldehyde O, relax"
  study: 'report(relax(add_atom("formaldehyde", "H", element="O")))'
- say: ["LUMO energies of acetone, acrolein and maleic anhydride.", "Only show me the lowest one."]
  before: 'report(lumo(molecule(["acetone", "acrolein", "maleic anhydride"])))'
  study: 'report(lowest(lumo(molecule(["acetone", "acrolein", "maleic anhydride"]))))'
- say: "Surface energy of the (111) face, with PBEsol and a 6x6x1 mesh."
- say: "Zinc is hexagonal, so one length won't do. Find the a and c at which the crystal is under no stress."
  study: 'report(relax_cell(crystal("Zn")))'
- say: ["How strongly does water bind to the MgO in data/slab.xyz?", "Redo it with Grimme D3, in eV."]
  before: 'report(binding_energy(structure("data/slab.xyz")))'
  study: 'method(dispersion="d3"); report(binding_energy(structure("data/slab.xyz")), unit="eV")'
- say: "C 1s XPS binding energy shifts for ethyl trifluoroacetate"
- say: "Do the two molecules in \"my dimer.xyz\" keep their electrons to themselves well enough to be treated as separate pieces?"
  study: ['report(fragment_purity(structure("my dimer.xyz")))', 'report(fragment_analysis(structure("my dimer.xyz")))']
- say: "rot barrier N2H4 N-N, 15 deg steps"
  study: ['report(rotation_barrier("N2H4", elements="N-N", angle_step=15))', 'report(rotation_barrier("N2H4", angle_step=15))']
- say: "I've got a viva on Wednesday and the external examiner is known for asking how much the answer depends on the functional. To be ready for him, can you tabulate the atomization energy of N2 with LDA, PBE, BLYP and B3LYP, in eV?"
  study: 'method(functional=["LDA", "PBE", "BLYP", "B3LYP"]); report(atomization_energy("N2"), unit="eV")'
- say: "dipoles for every frame in water.xyz"
  study: 'report(dipole(structures("water.xyz")))'
- say: "We deposit thin iridium films and they always come out textured, which my colleague puts down to surface energetics. I'd like to see whether he's right. Could you compare the surface energies of Ir(111) and Ir(100), using six layers for each?"
  study: 'report(surface_energy(crystal("Ir"), miller=[(1, 1, 1), (1, 0, 0)], layers=6))'
- say: "Keep the cell of silicon exactly as it is and optimise its lattice parameter at the same time."
- say: ["IR intensities of HCN.", "Forget the intensities, just give me the zero-point energy."]
  before: 'report(ir_intensities("HCN"))'
  study: 'report(zero_point_energy("HCN"))'
- say: "Would a flask get warm or cold when HCl gas adds to ethylene to give chloroethane? Put a number on it."
  study: 'report(reaction_enthalpy(["HCl", "ethylene"], ["chloroethane"]))'
- say: "Hi! Could you work out the specific optical rotation of (R)-limonene at the sodium D line? We need it to assign a sample by tomorrow."
- say: ["Total energy of methane at hgrid 0.4.", "Go down to 0.3.", "Show it in eV."]
  before: 'method(hgrid=0.3); report(energy("methane"))'
  study: 'method(hgrid=0.3); report(energy("methane"), unit="eV")'
- say: "The spectroscopy lab has a cylinder of 13C-labelled carbon dioxide that cost more than my bicycle, and they want to know where to look before they open it. Would you calculate the vibrational frequencies of CO2 with carbon-13?"
  study: 'report(frequencies(set_isotope("CO2", "13C")))'
- say: "Map out how the energy of bulk lithium responds to changing its volume, and fit it in the standard way."
  study: 'report(equation_of_state(crystal("Li")))'
- say: "hydration energy NH4+"
  study: ['method(solvent="water"); report(solvation_energy("NH4+"))', 'method(solvent="water"); report(solvation_energy(molecule("NH4", charge=1)))']
- say: "How far does a CO molecule in a vacuum line up with a field, i.e. what's its permanent charge separation? Use B3LYP."
  study: 'method(functional="B3LYP"); report(dipole("CO"))'
- say: "Ionise it or add an electron, whichever, for ozone. I just need the one number."
- say: "cBN bandgap LDA 6x6x6"
  study: ['method(functional="LDA", kpoints=(6,6,6)); report(band_gap(crystal("BN")))', 'method(functional="LDA", kpoints=(6,6,6)); report(band_gap(crystal("BN", lattice="zincblende")))']
- say: ["Gibbs free energy of methanol vapour at 400 K.", "I need its enthalpy at that temperature too."]
  before: 'report(gibbs_energy("methanol", temperature=400))'
  study: 'report(gibbs_energy("methanol", temperature=400)); report(enthalpy("methanol", temperature=400))'
- say: "We're comparing with a photoelectron spectrum, where the molecule has no time to move, so the order of steps matters to me. First optimise neutral formaldehyde, then make it a +1 cation at that same geometry and give me the cation's total energy. Much obliged."
  study: 'report(energy(set_state(relax("formaldehyde"), charge=1)))'
- say: "CASSCF(6,6) on benzene, natural orbital occupations"
- say: ["Energy profile from N2 to diazene to hydrazine, with H2 as the reference.", "kcal/mol please"]
  before: 'report(energy_profile(["N2", "diazene", "hydrazine"], references=["H2"]))'
  study: 'report(energy_profile(["N2", "diazene", "hydrazine"], references=["H2"]), unit="kcal/mol")'
- say: "Our fuel cell people want to put palladium on their volcano plot, and of course they want it by the end of the day. Could you do the adsorption energy of a hydrogen atom at the fcc site of Pd(111), on a 2x2 slab with three layers, measured against half an H2 molecule?"
  study: 'report(adsorption_energy(surface(crystal("Pd"), (1, 1, 1), (2, 2, 3)), "H", site="fcc", half_molecule=True))'
- say: "Where is the balance point of the molecule in water.xyz, weighting each atom by its mass?"
  study: ['report(measure(structure("water.xyz"), measures="centre_of_mass"))', 'report(measure(structure("water.xyz"), measures=("centre_of_mass",)))']
- say: "De C-F in CH3F, kJ/mol"
  study: 'report(bond_dissociation_energy("CH3F", elements="C-F"), unit="kJ/mol")'
- say: "Is the structure I'd get for borane a true minimum, or are any of its normal modes imaginary?"
  study: 'report(frequencies("borane"))'
- say: "Scan a bond in acetic acid."
- say: "I'm ordering a heat exchanger for a rig that runs on nitrous oxide, and the supplier's data sheet stops at room temperature, which is not much use to us. Could you work out the heat capacity of N2O at 500 and 750 K? Thanks in advance."
  study: 'report(heat_capacity("N2O", temperature=[500, 750]))'
- say: "1,2-dichloroethane conformers ranked, top 3"
  study: 'report(conformer_ranking("1,2-dichloroethane", count=3))'
- say: ["NEB from HNC to HCN.", "Use nine images and give the barrier in eV."]
  before: 'report(neb("HNC", "HCN"))'
  study: 'report(neb("HNC", "HCN", images=9), unit="eV")'
- say: "I had a disagreement with a colleague about whether sulfur makes for a stronger acid than oxygen even without any solvent to help. We've agreed to let you decide. Please compute the gas-phase acidities of methanol and methanethiol, in kJ/mol."
  study: 'report(gas_phase_acidity(molecule(["methanol", "methanethiol"])), unit="kJ/mol")'
- say: "E Si at a=5.35,5.43,5.50"
  study: ['report(energy(crystal("Si", a=[5.35, 5.43, 5.50])))', 'report(energy(set_lattice_constant(crystal("Si"), [5.35, 5.43, 5.50])))']
- say: ["Atom-by-atom bond orders in ozone.", "Same for SO2, and add the Mulliken charges."]
  before: 'report(bond_orders("ozone", by="atom"))'
  study: 'report(bond_orders("SO2", by="atom")); report(atomic_charges("SO2"))'
- say: "Current-voltage curve of benzenedithiol between two gold electrodes."
- say: "Does the NH radical prefer its two electrons paired or parallel, and what's the energy between the two arrangements?"
  study: 'report(spin_gap("NH"))'
- say: ["Polarizabilities of N2, CO2, methane and ethylene.", "Which is the biggest? Only that one."]
  before: 'report(polarizability(molecule(["N2", "CO2", "methane", "ethylene"])))'
  study: 'report(highest(polarizability(molecule(["N2", "CO2", "methane", "ethylene"]))))'
- say: "At 3500 K, is O2 better off as a molecule or as two loose atoms, in free energy terms?"
  study: ['report(atomization_gibbs_energy("O2", temperature=3500))', 'report(reaction_gibbs_energy(["O2"], ["O"], temperature=3500))']
- say: "inv barrier H3O+"
  study: ['report(inversion_barrier("H3O+"))', 'report(inversion_barrier(molecule("H3O", charge=1)))']
- say: "Thanks for all the help so far. I've got a few new compounds from the synthesis lab and I'd like the dipole moments for all of them by Friday."
- say: "Last one from me today, I promise. I'm writing lecture notes on indirect semiconductors, and the figure I've been borrowing for years turns out to be copyrighted. Could you calculate the band structure of gallium phosphide with LDA so I can draw my own?"
  study: 'method(functional="LDA"); report(band_structure(crystal("GaP")))'
- say: "Referee 2 is back and doesn't believe our GGA value for the formamide dipole. Could you optimise it with PBE0 on a 0.35 bohr grid and send me the dipole at that geometry? The rebuttal is due Friday. Thanks a lot."
  study: 'method(functional="PBE0", hgrid=0.35); report(dipole(relax(molecule("formamide"))))'
- say: "Si EOS, PBEsol, 6x6x6 k, hgrid .35"
  study: 'method(functional="PBEsol", kpoints=(6,6,6), hgrid=0.35); report(equation_of_state(crystal("Si")))'
- say: "At B3LYP, how many eV does it take to pull an electron off furan if the nuclei have no time to respond?"
  study: 'method(functional="B3LYP"); report(ionisation_energy(molecule("furan")), unit="eV")'
- say: "HSE06 gap of zincblende GaAs on a 6x6x6 mesh, please."
- say: ["Binding energy of the water dimer, PBE, hgrid 0.35, in kcal/mol.", "Same again with D3 switched on."]
  before: 'method(functional="PBE", hgrid=0.35); report(binding_energy(molecule("water dimer")), unit="kcal/mol")'
  study: 'method(functional="PBE", hgrid=0.35, dispersion="d3"); report(binding_energy(molecule("water dimer")), unit="kcal/mol")'
- say: "How stiff is diamond under uniform compression according to LDA? Sample the zone 6x6x6."
  study: ['method(functional="LDA", kpoints=(6,6,6)); report(pick(equation_of_state(crystal("diamond")), "bulk modulus"))', 'method(functional="LDA", kpoints=(6,6,6)); report(equation_of_state(crystal("diamond")))']
- say: "PBE0, hgrid 0.3, crmult 7, tight forces. Go."
- say: "We're moving the group's surface work over from VASP and I'd like one number to compare before I commit a student to it. Take Cu(100), a 2x2 cell four layers thick with the bottom two frozen, put CO on top, and get the adsorption energy with RPBE and 4x4x1 k-points. eV is fine."
  study: 'method(functional="RPBE", kpoints=(4,4,1)); report(adsorption_energy(surface(crystal("Cu"), (1,0,0), (2,2,4), fixed_layers=2), "CO", site="top"), unit="eV")'
- say: ["Harmonic frequencies of H2S with BLYP, hgrid 0.3.", "Now swap both hydrogens for deuterium."]
  before: 'method(functional="BLYP", hgrid=0.3); report(frequencies(molecule("H2S")))'
  study: 'method(functional="BLYP", hgrid=0.3); report(frequencies(set_isotope(molecule("H2S"), "D", every=True)))'
- say: "CH3Cl C-Cl De, b3lyp, kJ/mol"
  study: 'method(functional="B3LYP"); report(bond_dissociation_energy(molecule("CH3Cl"), elements="C-Cl"), unit="kJ/mol")'
- say: ["Give me the Al(111) work function, 1x1, six layers, PBE, 10x10x1 k-points.", "I'm worried about quantum size effects. Go to nine layers."]
  before: 'method(functional="PBE", kpoints=(10,10,1)); report(work_function(surface(crystal("Al"), (1,1,1), (1,1,6))))'
  study: 'method(functional="PBE", kpoints=(10,10,1)); report(work_function(surface(crystal("Al"), (1,1,1), (1,1,9))))'
- say: "Morning! Our reactor modeller keeps asking me whether the shift reaction is still downhill at his outlet conditions, and I'd rather give him a computed value than a shrug. Could you get delta G for CO + H2O -> CO2 + H2 at 700 K and 25 bar with PBE0? He only speaks kJ/mol."
  study: 'method(functional="PBE0"); report(reaction_gibbs_energy(["CO", "H2O"], ["CO2", "H2"], temperature=700, pressure=25), unit="kJ/mol")'
- say: "First five singlet excitations of formaldehyde with TD-PBE0, with oscillator strengths."
- say: "PH3 inversion barrier PBE0 h=0.35 kcal/mol"
  study: 'method(functional="PBE0", hgrid=0.35); report(inversion_barrier(molecule("PH3")), unit="kcal/mol")'
- say: "How readily does the electron cloud of CS2 distort in a weak static field? PBE0, and take crmult 8 because the tails matter."
  study: 'method(functional="PBE0", crmult=8); report(polarizability(molecule("CS2")))'
- say: "opt + freq SO2, PBE, hgrid 0.3"
  study: ['method(functional="PBE", hgrid=0.3); report(frequencies(relax(molecule("SO2"))))', 'method(functional="PBE", hgrid=0.3); report(relax(molecule("SO2"))); report(frequencies(relax(molecule("SO2"))))']
- say: "What does it cost to leave one site empty in a 2x2x2 block of fcc aluminium, once the neighbours have settled? PBEsol, 4x4x4 mesh."
  study: 'method(functional="PBEsol", kpoints=(4,4,4)); report(vacancy_energy(supercell(crystal("Al"), (2,2,2)), relax=True))'
- say: ["Vertical IP of ammonia at PBE0, crmult 7.", "Sorry, the table I'm comparing with is adiabatic. Let the cation relax."]
  before: 'method(functional="PBE0", crmult=7); report(ionisation_energy(molecule("ammonia")))'
  study: 'method(functional="PBE0", crmult=7); report(ionisation_energy(molecule("ammonia"), relax=True))'
- say: "I've been burnt before by trusting default grids, so before we launch the fluorocarbon series I want a proper test. Take the total energy of CF4 through hgrid 0.45, 0.40, 0.35, 0.30 and 0.25 and stop once it has settled to 1 mHa. Plain PBE will do for this."
  study: 'method(functional="PBE"); report(converge(energy(molecule("CF4"), hgrid=[0.45, 0.40, 0.35, 0.30, 0.25]), tolerance="1 mHa"))'
- say: "Neutral water as a doublet, PBE, hgrid 0.35, total energy."
- say: "One of my students got a metal for germanium and is convinced he broke something. I told him that's just what LDA does, but a picture would be more persuasive. Please compute the band structure of Ge with LDA on an 8x8x8 mesh so I can show him this afternoon."
  study: 'method(functional="LDA", kpoints=(8,8,8)); report(band_structure(crystal("Ge")))'
- say: "Solvation energy of acetone in implicit acetonitrile at B3LYP, hgrid 0.35."
- say: "Where would formic acid absorb in an FTIR gas cell, and how strongly? B3LYP, drawn as a curve with 15 cm-1 wide lines."
  study: 'method(functional="B3LYP"); report(ir_spectrum(molecule("formic acid"), line_width=15))'
- say: ["Lattice constant of MgO with PBE, 4x4x4.", "Put LDA and PBEsol next to it.", "And tighten the mesh to 6x6x6 for all three."]
  before: 'method(functional=["PBE", "LDA", "PBEsol"], kpoints=(4,4,4)); report(lattice_constant(crystal("MgO")))'
  study: 'method(functional=["PBE", "LDA", "PBEsol"], kpoints=(6,6,6)); report(lattice_constant(crystal("MgO")))'
- say: "mulliken pyridine pbe hgrid 0.4"
  study: 'method(functional="PBE", hgrid=0.4); report(atomic_charges(molecule("pyridine")))'
- say: ["Standard entropy of OCS at 298.15 K, B3LYP.", "I need 500 and 800 K in the table too."]
  before: 'method(functional="B3LYP"); report(entropy(molecule("OCS"), temperature=298.15))'
  study: 'method(functional="B3LYP"); report(entropy(molecule("OCS"), temperature=[298.15, 500, 800]))'
- say: "HCN->HNC CI-NEB, 7 images, PBE0, eV"
  study: 'method(functional="PBE0"); report(neb(molecule("HCN"), molecule("HNC"), images=7), unit="eV")'
- say: "I'm refitting the torsion terms in our force field and the peroxide parameters look like somebody guessed them in 1994. Would you run a rigid scan of the H-O-O-H dihedral in hydrogen peroxide from 0 to 180 degrees in steps of 30, at B3LYP? I only need the energy at each point."
  study: 'method(functional="B3LYP"); report(energy(set_dihedral(molecule("H2O2"), [0, 30, 60, 90, 120, 150, 180])))'
- say: "How much heat is given off when gas-phase methylamine picks up a bare H+ at 298 K? PBE0, kJ/mol."
  study: 'method(functional="PBE0"); report(proton_affinity(molecule("methylamine"), temperature=298), unit="kJ/mol")'
- say: "Phonon dispersion of silicon from a 3x3x3 supercell, LDA, along G-X-W-L."
- say: "Adsorption energy on Pt(111), 3x3x4, bottom two layers fixed, RPBE, 4x4x1."
- say: "With PBE0 and hgrid 0.35, how far above the triplet does singlet methylene lie, each at its own geometry? kcal/mol."
  study: 'method(functional="PBE0", hgrid=0.35); report(spin_gap(molecule("CH2"), multiplicities=(3,1), relax=True), unit="kcal/mol")'
- say: "MD water.xyz 350K 500 steps dt 0.5fs BLYP"
  study: 'method(functional="BLYP"); report(molecular_dynamics(structure("water.xyz"), temperature=350, steps=500, timestep=0.5))'
- say: "Hi, I inherited data/slab.xyz from a postdoc who left in March and I have no idea whether she ever finished optimising it. Don't move anything, just run PBE with D3 on it and show me the residual forces so I can tell. Much obliged."
  study: 'method(functional="PBE", dispersion="d3"); report(forces(structure("data/slab.xyz")))'
- say: ["HOMO-LUMO gap of thiophene, PBE, hgrid 0.4.", "Do pyrrole instead, same settings."]
  before: 'method(functional="PBE", hgrid=0.4); report(gap(molecule("thiophene")))'
  study: 'method(functional="PBE", hgrid=0.4); report(gap(molecule("pyrrole")))'
- say: "For the Wulff construction in Amara's thesis we still lack the low-index faces of silver. Could you do the surface energies of (100), (110) and (111) with six-layer slabs, PBEsol and 8x8x1 k-points? She submits at the end of the month, so sooner is better."
  study: 'method(functional="PBEsol", kpoints=(8,8,1)); report(surface_energy(crystal("Ag"), miller=[(1,0,0), (1,1,0), (1,1,1)], layers=6))'
- say: ["Atomization energy of N2 with PBE, hgrid 0.3, crmult 6.", "kcal/mol please, that's what the 1996 paper uses."]
  before: 'method(functional="PBE", hgrid=0.3, crmult=6); report(atomization_energy(molecule("N2")))'
  study: 'method(functional="PBE", hgrid=0.3, crmult=6); report(atomization_energy(molecule("N2")), unit="kcal/mol")'
- say: "CCSD(T)/CBS interaction energy for the ammonia dimer, as a reference for our DFT numbers."
- say: "I want to see where the unpaired electron sits in the allyl radical, as something I can load in VMD. B3LYP, hgrid 0.35."
  study: 'method(functional="B3LYP", hgrid=0.35); report(density_cube(molecule("allyl radical"), spin_density=True))'
- say: "EA of CN radical, vertical, PBE0 crmult 8"
  study: 'method(functional="PBE0", crmult=8); report(electron_affinity(molecule("CN")))'
- say: "hcp Mg vc-relax PBE 10x10x6"
  study: 'method(functional="PBE", kpoints=(10,10,6)); report(relax_cell(crystal("Mg")))'
- say: "We had an argument at group meeting about how much of pi stacking is dispersion, and I promised a plot. Please stack two benzenes face to face at 3.4, 3.6, 3.8, 4.0 and 4.4 angstrom and give me the binding energy at each distance with PBE-D3, in kcal/mol. I have the uncorrected curve already."
  study: 'method(functional="PBE", dispersion="d3"); report(binding_energy(dimer("benzene", distance=[3.4, 3.6, 3.8, 4.0, 4.4])), unit="kcal/mol")'
- say: "Benzene at PBE0, hgrid 0.35, crmult 6."
- say: ["Relax acetonitrile at PBE0 and give me its dipole.", "Do it all in implicit water this time."]
  before: 'method(functional="PBE0"); report(dipole(relax(molecule("acetonitrile"))))'
  study: 'method(functional="PBE0", solvent="water"); report(dipole(relax(molecule("acetonitrile"))))'
- say: "How much is acetamide stabilised on going from vacuum into a water continuum? PBE, hgrid 0.35, kcal/mol."
  study: ['method(functional="PBE", hgrid=0.35); report(solvation_energy(molecule("acetamide"), solvent="water"), unit="kcal/mol")', 'method(functional="PBE", hgrid=0.35, solvent="water"); report(solvation_energy(molecule("acetamide")), unit="kcal/mol")']
- say: ["O atom on Ag(111), 2x2x3, fcc hollow, adsorption energy with PBE and 5x5x1 k-points.", "Reference it to half an O2 rather than the free atom."]
  before: 'method(functional="PBE", kpoints=(5,5,1)); report(adsorption_energy(surface(crystal("Ag"), (1,1,1), (2,2,3)), "O", site="fcc"))'
  study: 'method(functional="PBE", kpoints=(5,5,1)); report(adsorption_energy(surface(crystal("Ag"), (1,1,1), (2,2,3)), "O", site="fcc", half_molecule=True))'
- say: "Even at absolute zero silane keeps some vibrational energy. How much, in kJ/mol, at BLYP with a 0.35 grid?"
  study: 'method(functional="BLYP", hgrid=0.35); report(zero_point_energy(molecule("silane")), unit="kJ/mol")'
- say: "The combustion people down the corridor need NASA polynomials and have asked me for the underlying points. Could you give me Cp of nitrous oxide at 300, 600, 900, 1200 and 1500 K from B3LYP? Rigid rotor, harmonic oscillator is perfectly adequate for what they do."
  study: 'method(functional="B3LYP"); report(heat_capacity(molecule("N2O"), temperature=[300, 600, 900, 1200, 1500]))'
- say: "HOMO + LUMO cubes, butadiene, PBE0"
  study: 'method(functional="PBE0"); report(orbital_cube(molecule("butadiene"), orbital=["HOMO", "LUMO"]))'
- say: "NiO with PBE+U, U = 6.2 eV on Ni d, AFM-II ordering, 6x6x6. I need the gap."
- say: "Which rotamers of 1-propanol would I actually find in the vapour at 350 K, and in what proportions? Consider five, at B3LYP-D3."
  study: 'method(functional="B3LYP", dispersion="d3"); report(conformer_ranking(molecule("1-propanol"), count=5, temperature=350))'
- say: "13C and 1H chemical shifts of ethanol versus TMS, B3LYP, fine grid."
- say: ["Rotation barrier of ethane, PBE, kJ/mol.", "Make it a rigid scan, 15 degree steps."]
  before: 'method(functional="PBE"); report(rotation_barrier(molecule("ethane")), unit="kJ/mol")'
  study: 'method(functional="PBE"); report(rotation_barrier(molecule("ethane"), relax=False, angle_step=15), unit="kJ/mol")'
- say: "dHf methanol(g) 298.15K pbe0 kj/mol"
  study: 'method(functional="PBE0"); report(formation_enthalpy(molecule("methanol"), temperature=298.15), unit="kJ/mol")'
- say: "Our diamond anvil colleagues have beamtime next week and want to know where to expect the peaks of their pressure marker. Can you relax the MgO cell under 30 GPa with PBEsol and a 6x6x6 mesh? I'll convert the cell to d-spacings myself."
  study: 'method(functional="PBEsol", kpoints=(6,6,6)); report(relax_cell(crystal("MgO"), external_pressure="30 GPa"))'
- say: "I'm writing the QM/MM section and have to justify cutting the system between molecules. Could you take \"my dimer.xyz\" and give me the purity indicator of each water, at PBE with hgrid 0.4? If they're both close to zero I can put it in one sentence and go home."
  study: 'method(functional="PBE", hgrid=0.4); report(fragment_purity(structure("my dimer.xyz")))'
- say: "DOS fcc Cu 12x12x12 PBE broadening 0.1 eV"
  study: 'method(functional="PBE", kpoints=(12,12,12)); report(density_of_states(crystal("Cu"), broadening=0.1))'
- say: "Optimise the geometry of ethanol at PBE0 with every atom held fixed."
- say: "Do the valence top and conduction bottom of AlP sit at the same k, and how far apart in energy are they? PBE, 6x6x6."
  study: 'method(functional="PBE", kpoints=(6,6,6)); report(band_gap(crystal("AlP")))'
- say: ["Reaction energy for C2H4 + H2 -> C2H6 with B3LYP, in kcal/mol.", "Actually I need the enthalpy, at 355 K, to match Kistiakowsky."]
  before: 'method(functional="B3LYP"); report(reaction_energy(["C2H4", "H2"], ["C2H6"]), unit="kcal/mol")'
  study: 'method(functional="B3LYP"); report(reaction_enthalpy(["C2H4", "H2"], ["C2H6"], temperature=355), unit="kcal/mol")'
- say: "G0W0 on top of PBE for diamond, 4x4x4, 200 empty bands."
- say: ["Total energy of bcc Li, PBE, 8x8x8.", "Run it over 6x6x6, 8x8x8, 10x10x10 and 12x12x12 until it's stable to 5 meV."]
  before: 'method(functional="PBE", kpoints=(8,8,8)); report(energy(crystal("Li", lattice="bcc")))'
  study: 'method(functional="PBE"); report(converge(energy(crystal("Li", lattice="bcc"), kpoints=[(6,6,6), (8,8,8), (10,10,10), (12,12,12)]), tolerance="5 meV"))'
- say: "I'm giving a talk on halogen bonding on Thursday and would like my own sigma-hole picture rather than one lifted from Politzer. Could you write out the electrostatic potential of CF3Br as a cube, PBE0, hgrid 0.3? I'll do the rendering."
  study: 'method(functional="PBE0", hgrid=0.3); report(potential_cube(molecule("CF3Br")))'
- say: "What's the free energy price of taking H+ off acetic acid with no solvent around? B3LYP, crmult 8 for the anion, kcal/mol."
  study: 'method(functional="B3LYP", crmult=8); report(gas_phase_acidity(molecule("acetic acid")), unit="kcal/mol")'
- say: "CO re from scan 1.08 1.10 1.12 1.14 1.16 1.18 A, LDA"
  study: 'method(functional="LDA"); report(equilibrium_distance(energy(set_distance("CO", [1.08, 1.10, 1.12, 1.14, 1.16, 1.18]))))'
- say: "Of HF, HCl, HBr and H2S, which has the most lopsided charge distribution? Use PBE0 with crmult 7."
  study: ['method(functional="PBE0", crmult=7); report(highest(dipole(molecule(["HF", "HCl", "HBr", "H2S"]))))', 'method(functional="PBE0", crmult=7); report(ranked(dipole(molecule(["HF", "HCl", "HBr", "H2S"])), descending=True))']
- say: "mayer BOs per atom pair, ozone, PBE"
  study: 'method(functional="PBE"); report(bond_orders(molecule("ozone"), by="atom"))'
- say: ["Energy to substitute Ge into a 2x2x2 Si supercell, PBE, 2x2x2 k-points.", "And with carbon as the impurity instead?"]
  before: 'method(functional="PBE", kpoints=(2,2,2)); report(substitution_energy(supercell(crystal("Si"), (2,2,2)), "Ge"))'
  study: 'method(functional="PBE", kpoints=(2,2,2)); report(substitution_energy(supercell(crystal("Si"), (2,2,2)), "C"))'
- say: "Run the usual settings on the second structure and compare with what Pietro got."
- say: "We're benchmarking antioxidants and phenol is the anchor for the whole scale, so I'd like it done carefully. O-H bond dissociation enthalpy at 298 K, B3LYP, hgrid 0.35, crmult 6, in kcal/mol. I know B3LYP comes out low; I just need to know by how much in this code."
  study: 'method(functional="B3LYP", hgrid=0.35, crmult=6); report(bond_dissociation_enthalpy(molecule("phenol"), elements="O-H", temperature=298), unit="kcal/mol")'
- say: ["Optimise water.xyz with PBE0.", "Keep the oxygen pinned while you do it."]
  before: 'method(functional="PBE0"); report(relax(structure("water.xyz")))'
  study: 'method(functional="PBE0"); report(relax(fix_atoms(structure("water.xyz"), element="O")))'
- say: "Raman activities of CCl4 for 532 nm excitation, PBE, hgrid 0.35."
- say: "KS eigenvalues N2, BLYP, h 0.3, eV"
  study: 'method(functional="BLYP", hgrid=0.3); report(orbital_energies(molecule("N2")), unit="eV")'
- say: "The device group wants a deformation potential from me and I'd like to start with the simplest case. Strain silicon isotropically by -2, -1, 0, 1 and 2 percent and give me the band gap at each, PBE, 6x6x6 k-points. No rush, tomorrow is fine."
  study: 'method(functional="PBE", kpoints=(6,6,6)); report(band_gap(strained(crystal("Si"), strain=[-2, -1, 0, 1, 2])))'
- say: "What's the least energy a photon needs to kick an electron out of Au(111)? Five layers, 1x1, LDA, 10x10x1."
  study: 'method(functional="LDA", kpoints=(10,10,1)); report(work_function(surface(crystal("Au"), (1,1,1), (1,1,5))))'
- say: "Sorry to bother you with something so small, but the SI needs a structure for the protonated form too and I forgot to run it. Please add a proton to dimethyl ether on the oxygen and optimise the cation with B3LYP at hgrid 0.35."
  study: 'method(functional="B3LYP", hgrid=0.35); report(relax(protonate(molecule("dimethyl ether"), element="O")))'
- say: "How much disorder is gained when N2O4 falls apart into two NO2 at 320 K and 1 atm? PBE0."
  study: 'method(functional="PBE0"); report(reaction_entropy(["N2O4"], ["NO2"], temperature=320, pressure="1 atm"))'
- say: "Formation energy in the 2x2x2 cell, PBEsol, 3x3x3 k-points, in eV."
- say: ["MD on ammonia at 300 K for 200 fs, PBE, hgrid 0.4.", "Heat it to 600 K.", "Use a 0.25 fs step, I don't want drift."]
  before: 'method(functional="PBE", hgrid=0.4); report(molecular_dynamics(molecule("ammonia"), temperature=600, duration=200))'
  study: 'method(functional="PBE", hgrid=0.4); report(molecular_dynamics(molecule("ammonia"), temperature=600, duration=200, timestep=0.25))'
- say: "smiles CC(=O)OC, opt, revPBE-D3, hgrid 0.4"
  study: 'method(functional="revPBE", dispersion="d3", hgrid=0.4); report(relax(smiles("CC(=O)OC")))'
- say: "How far uphill is dimethyl ether from ethanol once both are at their minima? PBE0, hgrid 0.35, kJ/mol."
  study: ['method(functional="PBE0", hgrid=0.35); report(energy(relax("dimethyl ether")) - energy(relax("ethanol")), unit="kJ/mol")', 'method(functional="PBE0", hgrid=0.35); report(reaction_energy(["ethanol"], ["dimethyl ether"], relax=True), unit="kJ/mol")']
- say: ["Polarizability of methane with LDA, crmult 7.", "Add silane and germane to that."]
  before: 'method(functional="LDA", crmult=7); report(polarizability(molecule("methane")))'
  study: 'method(functional="LDA", crmult=7); report(polarizability(molecule(["methane", "silane", "germane"])))'
- say: "NaCl a0 pbesol k444"
  study: 'method(functional="PBEsol", kpoints=(4,4,4)); report(lattice_constant(crystal("NaCl")))'
- say: "I'm teaching Walsh diagrams next week and thought the students should see real numbers for once. Open the water angle through 90, 105, 120, 150 and 180 degrees, leaving the bonds alone, and list the orbital energies at each. Hartree-Fock, since that's all they've met so far."
  study: 'method(functional="HF"); report(orbital_energies(set_angle("water", [90, 105, 120, 150, 180])))'
- say: "r2SCAN lattice constant of copper, 12x12x12, hgrid 0.3."
- say: "Our matrix isolation collaborators see a band they can't assign and suspect fully deuterated formaldehyde from their precursor. Could you compute the IR frequencies and intensities of D2CO at B3LYP, hgrid 0.3? A stick list is all they want, no broadened plot."
  study: 'method(functional="B3LYP", hgrid=0.3); report(ir_intensities(set_isotope(molecule("formaldehyde"), "D", every=True)))'
- say: "Gas-phase dipole of methanol, in vacuum, with the water solvent model on. PBE0."
- say: "In \"my dimer.xyz\", how many electrons leak from one water over to the other? PBE, hgrid 0.35."
  study: 'method(functional="PBE", hgrid=0.35); report(fragment_charges(structure("my dimer.xyz")))'
- say: "O2 triplet->singlet gap, B3LYP, eV"
  study: 'method(functional="B3LYP"); report(spin_gap(molecule("O2"), multiplicities=(3,1)), unit="eV")'
- say: ["Delta G of N2 + 3 H2 -> 2 NH3 at 298 K and 1 bar, RPBE, in eV.", "Now under plant conditions: 700 K, 200 bar."]
  before: 'method(functional="RPBE"); report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=298, pressure=1), unit="eV")'
  study: 'method(functional="RPBE"); report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=700, pressure=200), unit="eV")'
- say: "C11, C12 and C44 for aluminium from stress-strain, PBE, 16x16x16."
- say: "dipole+gap, urea, one SP, PBE0 0.35/6"
  study: 'method(functional="PBE0", hgrid=0.35, crmult=6); report(single_point(molecule("urea"), properties=("dipole", "gap")))'
- say: ["Band structure of diamond, LDA, 6x6x6.", "Skip the plot, I only need the gap."]
  before: 'method(functional="LDA", kpoints=(6,6,6)); report(band_structure(crystal("diamond")))'
  study: 'method(functional="LDA", kpoints=(6,6,6)); report(band_gap(crystal("diamond")))'
- say: "How much energy would it take to tear benzene completely into free C and H atoms? Electronic part only, PBE, hgrid 0.35, kcal/mol."
  study: 'method(functional="PBE", hgrid=0.35); report(atomization_energy(molecule("benzene")), unit="kcal/mol")'
- say: "For the selective hydrogenation proposal I need a gas-phase baseline figure before we bring in any catalyst. Could you make an energy profile going acetylene, ethylene, ethane, with H2 as the reservoir for the extra hydrogens? RPBE, in eV, to match the rest of the proposal."
  study: 'method(functional="RPBE"); report(energy_profile(["acetylene", "ethylene", "ethane"], references=["H2"]), unit="eV")'
- say: ["Rank the conformers of n-butane at PBE0.", "Include D3 and give the populations at 200 K."]
  before: 'method(functional="PBE0"); report(conformer_ranking(molecule("butane")))'
  study: 'method(functional="PBE0", dispersion="d3"); report(conformer_ranking(molecule("butane"), temperature=200))'
- say: "Does a hydrogen atom prefer to sit atop, on the bridge or in the hollow of Pd(100), and how strongly is it held at each? 2x2x3 slab, PBE, 6x6x1."
  study: 'method(functional="PBE", kpoints=(6,6,1)); report(adsorption_energy(surface(crystal("Pd"), (1,0,0), (2,2,3)), "H", site=["top", "bridge", "hollow"]))'
- say: "We're screening donors for a charge-transfer salt and I don't want to look at anything that lies too deep. Out of furan, pyrrole, thiophene, aniline and benzene, keep only those whose HOMO is above -6.5 eV at B3LYP. Thanks, this saves me a spreadsheet."
  study: 'method(functional="B3LYP"); report(within(homo(molecule(["furan", "pyrrole", "thiophene", "aniline", "benzene"])), above="-6.5 eV"))'
- say: "Optimise C3H6O at B3LYP, hgrid 0.35, and give me the dipole."
- say: "water.xyz bond lenghts + angles, no calc"
  study: ['report(measure(structure("water.xyz"), measures=("distances", "angles")))', 'report(geometry(structure("water.xyz")))']
- say: "LUMO of TCNE, b3lyp, crmult 7, eV"
  study: 'method(functional="B3LYP", crmult=7); report(lumo(molecule("tetracyanoethylene")), unit="eV")'
- say: "Could you redo the benzene dimer with wB97X-D? The referee insists on a range-separated hybrid."
- say: "I'm putting together a small table on self-interaction error for a review, and the hydrogen atom is the obvious first row. Compute its ionisation energy with LDA at hgrid 0.3 and subtract the exact 13.598 eV, so that I get the error directly."
  study: 'method(functional="LDA", hgrid=0.3); report(ionisation_energy("H") - quantity(13.598, "eV"))'
- say: ["Vacancy formation energy in Cu, 2x2x2 supercell, PBE, 4x4x4 k-points.", "Go up to 3x3x3 and drop the mesh to 3x3x3 accordingly."]
  before: 'method(functional="PBE", kpoints=(4,4,4)); report(vacancy_energy(supercell(crystal("Cu"), (2,2,2))))'
  study: 'method(functional="PBE", kpoints=(3,3,3)); report(vacancy_energy(supercell(crystal("Cu"), (3,3,3))))'
- say: "How high is the hump ammonia has to get over to turn itself inside out? B3LYP, hgrid 0.3, in cm-1."
  study: 'method(functional="B3LYP", hgrid=0.3); report(inversion_barrier(molecule("ammonia")), unit="cm-1")'
- say: "Hello again. The microkinetic model is finally running, but the gas-phase chemical potentials are still placeholders. Could I have the Gibbs energy of CO2 at 523 K and 10 bar, RPBE, in eV? I'll ask for the other species once I've checked this one against ASE."
  study: 'method(functional="RPBE"); report(gibbs_energy(molecule("CO2"), temperature=523, pressure=10), unit="eV")'
- say: ["Electron affinity of the chlorine atom, PBE0, crmult 6.", "The anion's probably squeezed. Try crmult 6, 8 and 10."]
  before: 'method(functional="PBE0", crmult=6); report(electron_affinity(molecule("Cl")))'
  study: 'method(functional="PBE0", crmult=[6, 8, 10]); report(electron_affinity(molecule("Cl")))'
- say: "What cube edge does PBE want for platinum? 10x10x10 mesh, hgrid 0.3."
  study: 'method(functional="PBE", kpoints=(10,10,10), hgrid=0.3); report(lattice_constant(crystal("Pt")))'
- say: "MgO 2x2x2 O vac formation E, PBE, 2x2x2 kpts"
  study: 'method(functional="PBE", kpoints=(2,2,2)); report(vacancy_energy(supercell(crystal("MgO"), (2,2,2)), element="O"))'
- say: "NPT run on 64 waters at 300 K and 1 bar with revPBE-D3, 20 ps, and give me the equilibrium density."
- say: "How tightly do the two molecules in \"my dimer.xyz\" hold on to each other? BLYP-D3, kJ/mol."
  study: 'method(functional="BLYP", dispersion="d3"); report(binding_energy(structure("my dimer.xyz")), unit="kJ/mol")'
- say: "D0 of HCl, PBE0, hgrid .3, kcal"
  study: 'method(functional="PBE0", hgrid=0.3); report(atomization_enthalpy(molecule("HCl"), temperature=0), unit="kcal/mol")'
- say: "Bond dissociation energy of ethanol, B3LYP, hgrid 0.35. Just the one bond."
- say: "I need a clean starting slab for next week's adsorption runs, and I'd like it ready before the cluster goes down for maintenance. Build Al(110), 2x2 and five layers with 15 angstrom of vacuum, freeze the bottom two layers and relax the rest with PBE on 4x6x1 k-points."
  study: 'method(functional="PBE", kpoints=(4,6,1)); report(relax(surface(crystal("Al"), (1,1,0), (2,2,5), fixed_layers=2, vacuum=15)))'
- say: ["Solvation energy of phenol in water, PBE, kcal/mol.", "What about in mesitylene?"]
  before: 'method(functional="PBE"); report(solvation_energy(molecule("phenol"), solvent="water"), unit="kcal/mol")'
  study: 'method(functional="PBE"); report(solvation_energy(molecule("phenol"), solvent="mesitylene"), unit="kcal/mol")'
- say: "Band structure of an isolated methane molecule along G-X-M, free boundary conditions, 8x8x8 k-points."
- say: "The plasma torch people asked at what point their hydrogen is mostly atoms, and I said I'd get them something better than a guess. Please compute the free energy of atomisation of H2 at 2000, 3000 and 4000 K, all at 1 bar, with PBE0. kJ/mol if you would."
  study: 'method(functional="PBE0"); report(atomization_gibbs_energy(molecule("H2"), temperature=[2000, 3000, 4000], pressure=1), unit="kJ/mol")'
- say: ["Geometry of formaldehyde optimised at B3LYP, hgrid 0.35.", "Now the lowest triplet, it should pyramidalise."]
  before: 'method(functional="B3LYP", hgrid=0.35); report(relax(molecule("formaldehyde")))'
  study: 'method(functional="B3LYP", hgrid=0.35); report(relax(molecule("formaldehyde", multiplicity=3)))'
- say: "density cube caffeine LDA hgrid 0.45"
  study: 'method(functional="LDA", hgrid=0.45); report(density_cube(molecule("caffeine")))'
- say: "What would a flow calorimeter read for burning methane to CO2 and steam at 298 K? PBE0, kJ/mol."
  study: 'method(functional="PBE0"); report(reaction_enthalpy(["methane", "O2"], ["CO2", "water"], temperature=298), unit="kJ/mol")'
- say: "Gold band structure with spin-orbit coupling, PBE, 12x12x12."
- say: "How hindered is the methyl top in acetaldehyde as it spins about the C-C bond? PBE0, hgrid 0.35, kJ/mol."
  study: 'method(functional="PBE0", hgrid=0.35); report(rotation_barrier(molecule("acetaldehyde"), elements="C-C"), unit="kJ/mol")'
- say: "I have an old Wien2k curve for aluminium that I trust, and I'd like to overlay exactly the same points. Please compute the energy at a = 3.90, 3.95, 4.00, 4.05, 4.10 and 4.15 angstrom with PBE and 12x12x12 k-points, then fit Birch-Murnaghan through them."
  study: ['method(functional="PBE", kpoints=(12,12,12)); report(birch_murnaghan(energy(crystal("Al", a=[3.90, 3.95, 4.00, 4.05, 4.10, 4.15]))))', 'method(functional="PBE", kpoints=(12,12,12)); report(equation_of_state(crystal("Al"), lattice_constants=[3.90, 3.95, 4.00, 4.05, 4.10, 4.15]))']
- say: "PA pyridine B3LYP kJ/mol"
  study: 'method(functional="B3LYP"); report(proton_affinity(molecule("pyridine")), unit="kJ/mol")'
- say: ["Mulliken charges for acetic acid, PBE, hgrid 0.4.", "Take the acidic proton off and repeat."]
  before: 'method(functional="PBE", hgrid=0.4); report(atomic_charges(molecule("acetic acid")))'
  study: 'method(functional="PBE", hgrid=0.4); report(atomic_charges(deprotonate(molecule("acetic acid"))))'
- say: "Ar2 binding curve 3.4-4.2 A step 0.2, PBE+D3, meV"
  study: 'method(functional="PBE", dispersion="d3"); report(binding_energy(dimer("Ar", distance=[3.4, 3.6, 3.8, 4.0, 4.2])), unit="meV")'
- say: ["NEB from vinyl alcohol to acetaldehyde, PBE, 5 images.", "That's too coarse near the top. Nine images, and the barrier in kcal/mol."]
  before: 'method(functional="PBE"); report(neb(molecule("vinyl alcohol"), molecule("acetaldehyde"), images=5))'
  study: 'method(functional="PBE"); report(neb(molecule("vinyl alcohol"), molecule("acetaldehyde"), images=9), unit="kcal/mol")'
- say: "Entropy of CO2 at -50 K and 1 bar, PBE0."
- say: "How much work per unit area goes into each fresh face when rock-salt LiF is cleaved along (100)? Four layers, PBEsol, 4x4x1."
  study: 'method(functional="PBEsol", kpoints=(4,4,1)); report(surface_energy(crystal("LiF"), miller=(1,0,0), layers=4))'
- say: "My co-author thinks the functional doesn't matter for ozone and I'd love to prove him wrong before our call at three. Get me its harmonic frequencies with LDA, PBE, B3LYP and PBE0 side by side, everything at hgrid 0.35."
  study: 'method(functional=["LDA", "PBE", "B3LYP", "PBE0"], hgrid=0.35); report(frequencies(molecule("ozone")))'
- say: "Yesterday's optimisation finished overnight, it's study 7c41e9b2 and the geometry is called \"pyridine relaxed\". I'd hate to redo it, so please pick that structure up and get the polarisability with PBE0 and crmult 8. Cheers."
  study: 'method(functional="PBE0", crmult=8); report(polarizability(from_study("7c41e9b2", "pyridine relaxed")))'
- say: "Would an NO2 molecule hang on to an extra electron, and by how many eV once the anion has bent to its own shape? PBE0, crmult 8."
  study: 'method(functional="PBE0", crmult=8); report(electron_affinity(molecule("NO2"), relax=True), unit="eV")'
- say: ["IR spectrum of acetone with BLYP, 10 cm-1 linewidth.", "Broaden to 30, our instrument is nowhere near that good."]
  before: 'method(functional="BLYP"); report(ir_spectrum(molecule("acetone"), line_width=10))'
  study: 'method(functional="BLYP"); report(ir_spectrum(molecule("acetone"), line_width=30))'
- say: "Bader charges for MgO, PBE, 6x6x6. It has to be QTAIM, not Mulliken."
- say: "dGf NH3 at 400/600/800 K, B3LYP"
  study: 'method(functional="B3LYP"); report(formation_gibbs_energy(molecule("NH3"), temperature=[400, 600, 800]))'
- say: ["Energy of H2 at 0.70, 0.72, 0.74, 0.76, 0.78 and 0.80 angstrom, PBE, hgrid 0.25.", "Fit the minimum from those points."]
  before: 'method(functional="PBE", hgrid=0.25); report(energy(set_distance("H2", [0.70, 0.72, 0.74, 0.76, 0.78, 0.80])))'
  study: 'method(functional="PBE", hgrid=0.25); report(equilibrium_distance(energy(set_distance("H2", [0.70, 0.72, 0.74, 0.76, 0.78, 0.80]))))'
- say: "GaAs bands LDA 6x6x6 a=5.65"
  study: 'method(functional="LDA", kpoints=(6,6,6)); report(band_structure(crystal("GaAs", a=5.65)))'
- say: "I'm trying out the fragment machinery on something small before unleashing it on the protein. In \"my dimer.xyz\", take the first water as the target and list its interaction with the other fragments, PBE at hgrid 0.45. I realise that isn't a binding energy, I just want to see the output."
  study: 'method(functional="PBE", hgrid=0.45); report(fragment_interactions(structure("my dimer.xyz"), target=1))'
- say: "Is aluminium happy to take a magnesium atom on one of its sites? Give me the energy cost in a 2x2x2 cell, PBE, 4x4x4 k-points."
  study: 'method(functional="PBE", kpoints=(4,4,4)); report(substitution_energy(supercell(crystal("Al"), (2,2,2)), "Mg"))'
- say: "I need the barrier at PBE0 with a 0.35 grid, kcal/mol."
- say: "How much heat does a mole of SF6 soak up per kelvin at constant pressure, at 400 K? PBE, hgrid 0.3."
  study: 'method(functional="PBE", hgrid=0.3); report(heat_capacity(molecule("SF6"), temperature=400))'
- say: "Seebeck coefficient and lattice thermal conductivity of PbTe at 600 K, PBEsol, dense mesh."
- say: "E of Fe atom, quintet, PBE, hgrid 0.25"
  study: 'method(functional="PBE", hgrid=0.25); report(energy(molecule("Fe", multiplicity=5)))'
- say: ["Relax the cell of silicon, PBEsol, 6x6x6.", "Now with 8 GPa applied."]
  before: 'method(functional="PBEsol", kpoints=(6,6,6)); report(relax_cell(crystal("Si")))'
  study: 'method(functional="PBEsol", kpoints=(6,6,6)); report(relax_cell(crystal("Si"), external_pressure="8 GPa"))'
- say: "The microwave group measured a dipole for ethylene glycol and asked whether it fits the most stable form. Could you generate six conformers, optimise them all with PBE0-D3, and give me the dipole of whichever ends up lowest? They're visiting on Monday."
  study: 'method(functional="PBE0", dispersion="d3"); report(dipole(lowest(energy(relax(conformers("ethylene glycol", count=6))))))'
- say: "I'm collecting training data for a small ML potential and want some hot, distorted geometries in it. Run methanol at 800 K for 1000 steps of 0.5 fs with PBE. A coarse grid of 0.45 is fine, because I'll recompute the frames I pick anyway."
  study: 'method(functional="PBE", hgrid=0.45); report(molecular_dynamics(molecule("methanol"), temperature=800, steps=1000, timestep=0.5))'
- say: ["Dipoles of CH3F, CH3Cl and CH3Br at PBE0, hgrid 0.35.", "Sort them, largest first."]
  before: 'method(functional="PBE0", hgrid=0.35); report(dipole(molecule(["CH3F", "CH3Cl", "CH3Br"])))'
  study: 'method(functional="PBE0", hgrid=0.35); report(ranked(dipole(molecule(["CH3F", "CH3Cl", "CH3Br"])), descending=True))'
- say: "Use Gamma only with an 8x8x8 Monkhorst-Pack mesh for the energy of bulk Al, PBE."
- say: "I'd like the Koopmans estimate for ethylene, i.e. just where its top filled level lies in Hartree-Fock, in eV. Grid 0.35."
  study: 'method(functional="HF", hgrid=0.35); report(homo(molecule("ethylene")), unit="eV")'
- say: "ZPE CD4 pbe0 kcal/mol"
  study: 'method(functional="PBE0"); report(zero_point_energy(set_isotope(molecule("methane"), "D", every=True)), unit="kcal/mol")'
- say: "N2 on Ru... no wait, Ni(111) 2x2x4 top, 2 fixed layers, Eads RPBE 4x4x1"
  study: 'method(functional="RPBE", kpoints=(4,4,1)); report(adsorption_energy(surface(crystal("Ni"), (1,1,1), (2,2,4), fixed_layers=2), "N2", site="top"))'
- say: "Is water.xyz actually at a stationary point for B3LYP at hgrid 0.3? Show me how hard each atom is being pushed."
  study: 'method(functional="B3LYP", hgrid=0.3); report(forces(structure("water.xyz")))'
- say: "For the hole-transport paper we need the radical cation geometry of ethylene, since the twist is what everybody argues about. Please optimise it as a +1 doublet with PBE0 at hgrid 0.3. I've had three different answers from three codes, so no pressure."
  study: 'method(functional="PBE0", hgrid=0.3); report(relax(molecule("ethylene", charge=1, multiplicity=2)))'
- say: "O 1s XPS binding energy of the water in data/slab.xyz with a full core hole, PBE."
- say: ["C-H bond dissociation energy of methane at PBE0, kcal/mol.", "I should compare with Luo's handbook, so make it the enthalpy at 298 K."]
  before: 'method(functional="PBE0"); report(bond_dissociation_energy(molecule("methane"), elements="C-H"), unit="kcal/mol")'
  study: 'method(functional="PBE0"); report(bond_dissociation_enthalpy(molecule("methane"), elements="C-H", temperature=298), unit="kcal/mol")'
- say: "M06-2X/def2-TZVP conformer energies of glycine."
- say: ["Surface energy of Cu(111), 5 layers, PBE, 10x10x1.", "Include (100) as well.", "Switch to PBEsol, PBE always underestimates these."]
  before: 'method(functional="PBE", kpoints=(10,10,1)); report(surface_energy(crystal("Cu"), miller=[(1,1,1), (1,0,0)], layers=5))'
  study: 'method(functional="PBEsol", kpoints=(10,10,1)); report(surface_energy(crystal("Cu"), miller=[(1,1,1), (1,0,0)], layers=5))'
- say: "We have valence-band photoemission on a thick naphthalene film and I'd like something to lay under the data. Could you give me the density of states of the isolated molecule with PBE0, broadened by 0.3 eV? I'll shift it by hand as everyone does."
  study: 'method(functional="PBE0"); report(density_of_states(molecule("naphthalene"), broadening=0.3))'
- say: "adiabatic IE CO, B3LYP, h0.3"
  study: 'method(functional="B3LYP", hgrid=0.3); report(ionisation_energy(molecule("CO"), relax=True))'
- say: "How much does it take to snap hydrogen peroxide into two hydroxyls, bottom of well to bottom of well? BLYP, kJ/mol."
  study: ['method(functional="BLYP"); report(bond_dissociation_energy(molecule("H2O2"), elements="O-O"), unit="kJ/mol")', 'method(functional="BLYP"); report(reaction_energy(["H2O2"], ["OH"], relax=True), unit="kJ/mol")']
- say: ["Total energy of a 2x2x2 silicon supercell, LDA, 2x2x2 k-points.", "Knock one atom out and give me the energy of that."]
  before: 'method(functional="LDA", kpoints=(2,2,2)); report(energy(supercell(crystal("Si"), (2,2,2))))'
  study: 'method(functional="LDA", kpoints=(2,2,2)); report(energy(vacancy(supercell(crystal("Si"), (2,2,2)))))'
- say: "S(T) ethane 500K 2 atm PBE"
  study: 'method(functional="PBE"); report(entropy(molecule("ethane"), temperature=500, pressure="2 atm"))'
- say: "I'd like to see the shape of the orbital a nucleophile would attack in acrolein, as a volumetric file. B3LYP, hgrid 0.4."
  study: 'method(functional="B3LYP", hgrid=0.4); report(orbital_cube(molecule("acrolein"), orbital="LUMO"))'
- say: "Reaction enthalpy for CH4 -> CO2 + NH3 at 298 K with B3LYP, nothing else on either side."
- say: "A collaborator sent me this geometry in the body of an email, of all things: Li at 0 0 0 and H at 0 0 1.595, in angstrom. Could you compute the dipole moment exactly there with PBE0 and crmult 8? She gets about 5.8 D and wants a second opinion."
  study: 'method(functional="PBE0", crmult=8); report(dipole(coordinates("2 angstroem\nfree\nLi 0 0 0\nH 0 0 1.595")))'
- say: "Hyperfine couplings and g-tensor of the methyl radical, PBE0, hgrid 0.25."
- say: "We're trying to explain why the chlorinated acid flies so much better in negative-mode ESI. Could you compute gas-phase acidities for formic, acetic and chloroacetic acid with PBE0 and crmult 8? kJ/mol please, the mass spec people refuse anything else."
  study: 'method(functional="PBE0", crmult=8); report(gas_phase_acidity(molecule(["formic acid", "acetic acid", "chloroacetic acid"])), unit="kJ/mol")'
- say: ["Cp of ammonia at 300 K, B3LYP, hgrid 0.35.", "Give me the entropy at that temperature as well."]
  before: 'method(functional="B3LYP", hgrid=0.35); report(heat_capacity(molecule("ammonia"), temperature=300))'
  study: 'method(functional="B3LYP", hgrid=0.35); report(heat_capacity(molecule("ammonia"), temperature=300)); report(entropy(molecule("ammonia"), temperature=300))'
- say: "Ag(100) 1x1x7 workfn, PBEsol, 12 12 1"
  study: 'method(functional="PBEsol", kpoints=(12,12,1)); report(work_function(surface(crystal("Ag"), (1,0,0), (1,1,7))))'
- say: "How far out do I need to push the coarse region before the fluoride ion's energy stops moving by more than 0.5 mHa? Try crmult 5, 6, 7, 8, 9 with PBE0."
  study: 'method(functional="PBE0"); report(converge(energy(molecule("F", charge=-1), crmult=[5, 6, 7, 8, 9]), tolerance="0.5 mHa"))'
- say: "dE 2CO + O2 -> 2CO2, RPBE, eV"
  study: 'method(functional="RPBE"); report(reaction_energy(["CO", "O2"], ["CO2"], coefficients=[2, 1, 2]), unit="eV")'
- say: "What would the JANAF entry for making gaseous HCN from graphite, H2 and N2 look like at B3LYP? Just the heat, at 298.15 K, in kJ/mol."
  study: 'method(functional="B3LYP"); report(formation_enthalpy(molecule("HCN"), temperature=298.15), unit="kJ/mol")'
- say: ["Adsorption energy of CO on Pt(111), top site, 2x2x3, PBE, 4x4x1.", "Compare with the fcc site, let's see the famous puzzle."]
  before: 'method(functional="PBE", kpoints=(4,4,1)); report(adsorption_energy(surface(crystal("Pt"), (1,1,1), (2,2,3)), "CO", site="top"))'
  study: 'method(functional="PBE", kpoints=(4,4,1)); report(adsorption_energy(surface(crystal("Pt"), (1,1,1), (2,2,3)), "CO", site=["top", "fcc"]))'
- say: "The water in data/slab.xyz was placed by eye, I'm afraid, and it shows. Please optimise the structure with PBE-D3 at hgrid 0.4, but hold all the magnesium atoms where they are so the slab doesn't wander. I'll look at it after lunch."
  study: 'method(functional="PBE", dispersion="d3", hgrid=0.4); report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))'
- say: "Scan it from 1.8 to 3.0 angstrom in steps of 0.1, PBE-D3."
- say: "I've been asked to sanity-check a paper that claims fluorination barely touches the frontier levels. Take benzene, replace one hydrogen with fluorine, relax it, and tell me the HOMO-LUMO gap at B3LYP with hgrid 0.4. The editor wants my report by Wednesday."
  study: ['method(functional="B3LYP", hgrid=0.4); report(gap(relax(substitute(molecule("benzene"), "F", element="H"))))', 'method(functional="B3LYP", hgrid=0.4); report(gap(relax(molecule("fluorobenzene"))))']
- say: "Frequency-dependent dielectric function of silicon up to 10 eV, LDA, 12x12x12."
- say: "B0 only, bcc W, PBE, 12^3 kpts"
  study: 'method(functional="PBE", kpoints=(12,12,12)); report(pick(equation_of_state(crystal("W", lattice="bcc")), "bulk modulus"))'
- say: ["Singlet-triplet gap of SiH2 at B3LYP, singlet first.", "Let each state relax, and report in kcal/mol."]
  before: 'method(functional="B3LYP"); report(spin_gap(molecule("SiH2"), multiplicities=(1,3)))'
  study: 'method(functional="B3LYP"); report(spin_gap(molecule("SiH2"), multiplicities=(1,3), relax=True), unit="kcal/mol")'
- say: "Is the carbon-oxygen link in CO closer to double or triple by Mayer's measure? PBE, hgrid 0.35."
  study: 'method(functional="PBE", hgrid=0.35); report(bond_orders(molecule("CO"), by="atom"))'
- say: "Will steam reforming, CH4 + H2O to CO + 3 H2, go by itself at 1100 K and 20 bar? PBE0, and give the driving force in kJ/mol."
  study: 'method(functional="PBE0"); report(reaction_gibbs_energy(["CH4", "H2O"], ["CO", "H2"], temperature=1100, pressure=20), unit="kJ/mol")'
- say: ["Electrostatic potential cube for imidazole, PBE, hgrid 0.4.", "I'll need the density cube too, to map it onto."]
  before: 'method(functional="PBE", hgrid=0.4); report(potential_cube(molecule("imidazole")))'
  study: 'method(functional="PBE", hgrid=0.4); report(potential_cube(molecule("imidazole"))); report(density_cube(molecule("imidazole")))'
- say: "Triplet NO, neutral, B3LYP, hgrid 0.3: bond length and frequency."
- say: "For the radical addition story I need the product of H attack on acetylene, built from the parent so the atom order stays the same. Stick one hydrogen atom on a carbon of acetylene and optimise the result with B3LYP, hgrid 0.35. Thanks in advance!"
  study: 'method(functional="B3LYP", hgrid=0.35); report(relax(add_atom(molecule("acetylene"), "H", element="C")))'
- say: "Esolv DMSO in EtOH, pbe0, kJ/mol"
  study: 'method(functional="PBE0"); report(solvation_energy(molecule("DMSO"), solvent="ethanol"), unit="kJ/mol")'
- say: "alpha(0) neon HF crmult 9 hgrid 0.3"
  study: 'method(functional="HF", crmult=9, hgrid=0.3); report(polarizability(molecule("Ne")))'
- say: "I keep telling students never to use the experimental cell with a GGA, so I had better follow my own advice. First find the PBE lattice constant of cubic SiC with a 6x6x6 mesh, then give me the band gap at that lattice constant."
  study: ['method(functional="PBE", kpoints=(6,6,6)); report(band_gap(crystal("SiC", a=lattice_constant(crystal("SiC")))))', 'method(functional="PBE", kpoints=(6,6,6)); report(lattice_constant(crystal("SiC"))); report(band_gap(crystal("SiC", a=lattice_constant(crystal("SiC")))))']
- say: ["Frequencies of CO2, PBE0, hgrid 0.3.", "With carbon-13, please."]
  before: 'method(functional="PBE0", hgrid=0.3); report(frequencies(molecule("CO2")))'
  study: 'method(functional="PBE0", hgrid=0.3); report(frequencies(set_isotope(molecule("CO2"), "13C")))'
- say: "How high is the pass between methyl isocyanide and acetonitrile, starting on the isocyanide side? B3LYP, seven images, kcal/mol."
  study: 'method(functional="B3LYP"); report(neb(molecule("methyl isocyanide"), molecule("acetonitrile"), images=7), unit="kcal/mol")'
- say: "Do the copper slab with a hybrid, or maybe a GGA, whichever, and tell me if it's good."
- say: ["Energy of \"my dimer.xyz\" with BLYP at hgrid 0.4.", "Optimise it first.", "And put D3 on."]
  before: 'method(functional="BLYP", hgrid=0.4); report(energy(relax(structure("my dimer.xyz"))))'
  study: 'method(functional="BLYP", hgrid=0.4, dispersion="d3"); report(energy(relax(structure("my dimer.xyz"))))'
- say: "Graphite interlayer binding with optB88-vdW, 12x12x4 k-points."
- say: "Let formamide jiggle for 300 fs at 400 K so I can watch the NH2 wag. PBE, half-femtosecond steps."
  study: 'method(functional="PBE"); report(molecular_dynamics(molecule("formamide"), temperature=400, duration=300, timestep=0.5))'
- say: "H2S angle scan 85,90,95,100 deg, E, PBEsol"
  study: 'method(functional="PBEsol"); report(energy(set_angle("H2S", [85, 90, 95, 100])))'
- say: "We can only afford to buy two of these for the electrolyte tests, so I need a shortlist. Compute vertical ionisation energies for ethylene carbonate, dimethyl carbonate, acetonitrile, THF and sulfolane with PBE0 and give me the two highest. Purchasing closes on Friday."
  study: 'method(functional="PBE0"); report(best(ionisation_energy(molecule(["ethylene carbonate", "dimethyl carbonate", "acetonitrile", "THF", "sulfolane"])), count=2, descending=True))'
- say: "I'm assembling an isodesmic scheme by hand, old-fashioned I know, and one species is missing from my sheet. Could you give me the total enthalpy of propane at 298.15 K and at 500 K with B3LYP, hgrid 0.35, crmult 6? Leave it in hartree."
  study: 'method(functional="B3LYP", hgrid=0.35, crmult=6); report(enthalpy(molecule("propane"), temperature=[298.15, 500]), unit="Ha")'
- say: "purity + charges per fragment, data/slab.xyz, PBE"
  study: 'method(functional="PBE"); report(fragment_analysis(structure("data/slab.xyz")))'
- say: "Anharmonic VPT2 fundamentals and overtones for water at B3LYP."
- say: ["EOS of fcc nickel, PBE, 10x10x10.", "Use strains of -3, -2, -1, 0, 1, 2 and 3 percent."]
  before: 'method(functional="PBE", kpoints=(10,10,10)); report(equation_of_state(crystal("Ni")))'
  study: 'method(functional="PBE", kpoints=(10,10,10)); report(equation_of_state(crystal("Ni"), strains=[-3, -2, -1, 0, 1, 2, 3]))'
- say: "How are the electronic levels of bulk MgO spread over energy? PBE, 8x8x8, smear them by 0.2 eV."
  study: 'method(functional="PBE", kpoints=(8,8,8)); report(density_of_states(crystal("MgO"), broadening=0.2))'
- say: "The amide rotation always comes up in my physical organic course and I quote the same textbook value every year. Could you compute the barrier for turning about the C-N bond in formamide, relaxed, in 20 degree steps, with B3LYP in implicit water? kcal/mol for the slides."
  study: 'method(functional="B3LYP", solvent="water"); report(rotation_barrier(molecule("formamide"), elements="C-N", relax=True, angle_step=20), unit="kcal/mol")'
- say: "Which end of each bond in nitromethane holds the extra electrons? Give me a number per atom, PBE, hgrid 0.4."
  study: 'method(functional="PBE", hgrid=0.4); report(atomic_charges(molecule("nitromethane")))'
- say: ["Proton affinity of water at PBE0, kJ/mol.", "Extend that to methanol and dimethyl ether."]
  before: 'method(functional="PBE0"); report(proton_affinity(molecule("water")), unit="kJ/mol")'
  study: 'method(functional="PBE0"); report(proton_affinity(molecule(["water", "methanol", "dimethyl ether"])), unit="kJ/mol")'
- say: "P in Si 2x2x2, subst energy, relaxed, LDA, k 3x3x3"
  study: 'method(functional="LDA", kpoints=(3,3,3)); report(substitution_energy(supercell(crystal("Si"), (2,2,2)), "P", relax=True))'
- say: "Work function of copper's surface, PBE, 10x10x1. Use the same facet as in our 2019 paper."
- say: "Melting point of aluminium by two-phase coexistence, PBE, 500 atoms."
- say: "atomization E: F2, Cl2, Br2; PBE0; h=0.3; eV"
  study: 'method(functional="PBE0", hgrid=0.3); report(atomization_energy(molecule(["F2", "Cl2", "Br2"])), unit="eV")'
- say: "Our EPR colleague wants a picture of the radical she makes by photolysis, for her group seminar. Pull one hydrogen off ethane, relax what's left, and write the spin density to a cube. PBE0 with hgrid 0.35 should be plenty."
  study: 'method(functional="PBE0", hgrid=0.35); report(density_cube(relax(remove_atom(molecule("ethane"), element="H")), spin_density=True))'
- say: "Where does the c/a ratio of zinc end up if the box is allowed to find its own lengths? PBE, 12x12x8."
  study: 'method(functional="PBE", kpoints=(12,12,8)); report(relax_cell(crystal("Zn")))'
- say: ["Band gap of cubic BN, PBE, 6x6x6, hgrid 0.35.", "Squeeze the lattice by 2% and redo."]
  before: 'method(functional="PBE", kpoints=(6,6,6), hgrid=0.35); report(band_gap(crystal("BN", lattice="zincblende")))'
  study: 'method(functional="PBE", kpoints=(6,6,6), hgrid=0.35); report(band_gap(strained(crystal("BN", lattice="zincblende"), strain=-2)))'
- say: "At what wavenumbers do the normal modes of BF3 fall? B3LYP, 0.3 bohr spacing."
  study: 'method(functional="B3LYP", hgrid=0.3); report(frequencies(molecule("BF3")))'
- say: ["ZPE of ethylene, PBE, hgrid 0.4, kJ/mol.", "Hmm, I'd like to see the egg-box effect. Run 0.4, 0.35 and 0.3."]
  before: 'method(functional="PBE", hgrid=0.4); report(zero_point_energy(molecule("ethylene")), unit="kJ/mol")'
  study: 'method(functional="PBE", hgrid=[0.4, 0.35, 0.3]); report(zero_point_energy(molecule("ethylene")), unit="kJ/mol")'
- say: "I'm chasing a discrepancy with a Quantum ESPRESSO run and want the simplest possible comparison. Set silicon's lattice parameter to 5.431 angstrom and give me the total energy in eV, using LDA, a 4x4x4 mesh and hgrid 0.35. Please don't optimise anything."
  study: ['method(functional="LDA", kpoints=(4,4,4), hgrid=0.35); report(energy(crystal("Si", a=5.431)), unit="eV")', 'method(functional="LDA", kpoints=(4,4,4), hgrid=0.35); report(energy(set_lattice_constant(crystal("Si"), 5.431)), unit="eV")']
- say: "CASSCF(6,6) with NEVPT2 for the N2 dissociation curve, 1.0 to 3.0 angstrom."
- say: "IR intensites N2O blyp"
  study: 'method(functional="BLYP"); report(ir_intensities(molecule("N2O")))'
- say: ["Binding energy of stacked ethylenes at 3.8 angstrom, PBE-D3, kJ/mol.", "Replace the upper one with tetrafluoroethylene."]
  before: 'method(functional="PBE", dispersion="d3"); report(binding_energy(dimer("ethylene", distance=3.8)), unit="kJ/mol")'
  study: 'method(functional="PBE", dispersion="d3"); report(binding_energy(dimer("ethylene", distance=3.8, other="tetrafluoroethylene")), unit="kJ/mol")'
- say: "Dipole moment of HCl in kcal/mol, PBE0, crmult 7."
- say: "glycine confs top 4, B3LYP-D3, water, Boltzmann 310K"
  study: 'method(functional="B3LYP", dispersion="d3", solvent="water"); report(conformer_ranking(molecule("glycine"), count=4, temperature=310))'
- say: "How much does water like sitting on the (100) face of MgO? Use a 2x2 slab, three layers with the lowest one held, PBE-D3, 2x2x1 k-points, eV."
  study: 'method(functional="PBE", dispersion="d3", kpoints=(2,2,1)); report(adsorption_energy(surface(crystal("MgO"), (1,0,0), (2,2,3), fixed_layers=1), "water"), unit="eV")'
- say: "Quick favour before I leave for the conference. The discussion section says aziridine inverts far more slowly than an ordinary amine, and there's no number behind that claim. Could you get its nitrogen inversion barrier with PBE0, hgrid 0.35, in kJ/mol?"
  study: 'method(functional="PBE0", hgrid=0.35); report(inversion_barrier(molecule("aziridine")), unit="kJ/mol")'
- say: "gap C60 PBE hgrid 0.45 crmult 5"
  study: 'method(functional="PBE", hgrid=0.45, crmult=5); report(gap(molecule("C60")))'
- say: "I'm comparing radical stabilities across three codes, and for that I need the fragments exactly as they come out of the parent. Cut methylamine at the C-N bond and give me the energy of each of the two radicals, unrelaxed, with BLYP at hgrid 0.35."
  study: 'method(functional="BLYP", hgrid=0.35); report(energy(break_bond(molecule("methylamine"), elements="C-N")))'
- say: "I-V curve of benzenedithiol between gold leads, 0 to 2 V, PBE."
- say: ["Formation enthalpy of ethylene, PBE0, kJ/mol.", "Gibbs rather than enthalpy, and at 1000 K."]
  before: 'method(functional="PBE0"); report(formation_enthalpy(molecule("ethylene")), unit="kJ/mol")'
  study: 'method(functional="PBE0"); report(formation_gibbs_energy(molecule("ethylene"), temperature=1000), unit="kJ/mol")'
- say: "What's the fundamental gap of SO2 from total energy differences, that is, the cost of removing an electron minus the gain from adding one, at fixed geometry? PBE0, crmult 8."
  study: 'method(functional="PBE0", crmult=8); report(ionisation_energy(molecule("SO2")) - electron_affinity(molecule("SO2")))'
- say: "Dope the 2x2x2 silicon cell and get the substitution energy, PBE, 3x3x3."
- say: "What shape does hydrazine settle into at revPBE with a 0.35 grid?"
  study: 'method(functional="revPBE", hgrid=0.35); report(relax(molecule("hydrazine")))'
- say: "We've been dosing sodium on aluminium in the UHV chamber and see the secondary electron cutoff move a lot. Could you put one Na atom in the hollow site of a 2x2, four-layer Al(100) slab and compute the work function? PBE and 6x6x1 k-points, same as my clean-surface run."
  study: 'method(functional="PBE", kpoints=(6,6,1)); report(work_function(add_adsorbate(surface(crystal("Al"), (1,0,0), (2,2,4)), "Na", site="hollow")))'
- say: "BDE(298) S-H in CH3SH, PBE0, kcal/mol"
  study: 'method(functional="PBE0"); report(bond_dissociation_enthalpy(molecule("CH3SH"), elements="S-H", temperature=298), unit="kcal/mol")'
- say: ["HOMO of aniline at B3LYP in implicit ethanol, eV.", "Drop the solvent, I want the gas-phase reference."]
  before: 'method(functional="B3LYP", solvent="ethanol"); report(homo(molecule("aniline")), unit="eV")'
  study: 'method(functional="B3LYP"); report(homo(molecule("aniline")), unit="eV")'
- say: "As a first rung for the G2 comparison I'd like to get one molecule completely right, thermal terms and all. Please compute the enthalpy of atomisation of acetylene at 298.15 K with B3LYP, hgrid 0.3 and crmult 7, in kcal/mol. If it agrees with Curtiss I'll send the rest."
  study: 'method(functional="B3LYP", hgrid=0.3, crmult=7); report(atomization_enthalpy(molecule("acetylene"), temperature=298.15), unit="kcal/mol")'
- say: "every frame in water.xyz -> dipole, PBE0"
  study: 'method(functional="PBE0"); report(dipole(structures("water.xyz")))'
- say: ["Lattice constant of iron in bcc with PBE, 10x10x10.", "Now force it into fcc."]
  before: 'method(functional="PBE", kpoints=(10,10,10)); report(lattice_constant(crystal("Fe", lattice="bcc")))'
  study: 'method(functional="PBE", kpoints=(10,10,10)); report(lattice_constant(crystal("Fe", lattice="fcc")))'
- say: "I want E versus k for bcc sodium, to see how free-electron-like it really is. LDA, 12x12x12."
  study: 'method(functional="LDA", kpoints=(12,12,12)); report(band_structure(crystal("Na", lattice="bcc")))'
- say: "PBE0 with the exact exchange fraction raised to 45%, HOMO of pentacene."
- say: "Without running anything, where is the balance point of the atoms in \"my dimer.xyz\", weighting by mass?"
  study: 'report(measure(structure("my dimer.xyz"), measures="centre_of_mass"))'
- say: "Ionisation energy of a bare proton, PBE, hgrid 0.3."
- say: ["Reaction entropy for 2 SO2 + O2 -> 2 SO3 at 700 K, PBE.", "Add the reaction enthalpy at the same temperature."]
  before: 'method(functional="PBE"); report(reaction_entropy(["SO2", "O2"], ["SO3"], temperature=700))'
  study: 'method(functional="PBE"); report(reaction_entropy(["SO2", "O2"], ["SO3"], temperature=700)); report(reaction_enthalpy(["SO2", "O2"], ["SO3"], temperature=700))'
- say: "The astrochemists we work with want to know which C3H4 isomer should dominate at equilibrium, and I don't trust the number in their database. Optimise propyne, allene and cyclopropene with PBE0 at hgrid 0.35 and put them in order of energy, in kJ/mol. Many thanks."
  study: 'method(functional="PBE0", hgrid=0.35); report(ranked(energy(relax(molecule(["propyne", "allene", "cyclopropene"])))), unit="kJ/mol")'
- say: "gamma Pt(111) 7 layers LDA 10x10x1 relaxed"
  study: 'method(functional="LDA", kpoints=(10,10,1)); report(surface_energy(crystal("Pt"), miller=(1,1,1), layers=7, relax=True))'
- say: "NH4+ freqs, PBE0, 0.35"
  study: 'method(functional="PBE0", hgrid=0.35); report(frequencies(molecule("NH4+")))'
- say: "Simulate an STM image of CO on Cu(111) at -0.5 V bias, 3x3x4, PBE."
- say: ["Forces on data/slab.xyz with PBE, hgrid 0.45.", "Those are big. Relax it with the bottom layer frozen."]
  before: 'method(functional="PBE", hgrid=0.45); report(forces(structure("data/slab.xyz")))'
  study: 'method(functional="PBE", hgrid=0.45); report(relax(fix_atoms(structure("data/slab.xyz"), layers=1)))'
- say: "What is the third-law value of S for chlorine gas at 1 bar and 298.15 K, as PBE0 sees it?"
  study: 'method(functional="PBE0"); report(entropy(molecule("Cl2"), temperature=298.15, pressure=1))'
- say: "Our positron annihilation collaborators have a value for gold that's well above anything GGA gives, and I'd like to see whether PBEsol closes the gap. Monovacancy formation energy, 2x2x2 conventional cells, 6x6x6 k-points, atoms relaxed. It can run over the weekend."
  study: 'method(functional="PBEsol", kpoints=(6,6,6)); report(vacancy_energy(supercell(crystal("Au"), (2,2,2)), relax=True))'
- say: ["Gas-phase acidity of HF, B3LYP, crmult 8.", "Same for HCl and HBr, all in one table, kcal/mol."]
  before: 'method(functional="B3LYP", crmult=8); report(gas_phase_acidity(molecule("HF")))'
  study: 'method(functional="B3LYP", crmult=8); report(gas_phase_acidity(molecule(["HF", "HCl", "HBr"])), unit="kcal/mol")'
- say: "I'm drafting the CO2 reduction part of the grant and want a simple staircase with no electrode in it yet. Go CO2, formic acid, formaldehyde, methanol, balancing with H2 and water, all relaxed with RPBE. Energies in eV relative to the first step, please."
  study: 'method(functional="RPBE"); report(energy_profile(["CO2", "formic acid", "formaldehyde", "methanol"], relax=True, references=["H2", "water"]), unit="eV")'
- say: "How far apart are the frontier levels of hexatriene in B3LYP once the geometry has settled? hgrid 0.4."
  study: 'method(functional="B3LYP", hgrid=0.4); report(gap(relax(molecule("hexatriene"))))'
- say: "Vertical ionisation energy of pyrrole, with the cation fully relaxed, PBE0."
- say: "ZnS zincblende Eg PBEsol 6x6x6"
  study: 'method(functional="PBEsol", kpoints=(6,6,6)); report(band_gap(crystal("ZnS", lattice="zincblende")))'
- say: "The atmospheric group is estimating the warming potential of a refrigerant and needs a computed spectrum to integrate. Could you produce the IR spectrum of difluoromethane with B3LYP, hgrid 0.3 and lines 8 cm-1 wide? They've been waiting since June, which is my fault."
  study: 'method(functional="B3LYP", hgrid=0.3); report(ir_spectrum(molecule("difluoromethane"), line_width=8))'
- say: "MP2 geometry of the water dimer, frozen core."
- say: "G(ethanol) 350 K 0.1 bar revPBE"
  study: 'method(functional="revPBE"); report(gibbs_energy(molecule("ethanol"), temperature=350, pressure=0.1))'
- say: ["LUMO cube for pyridine, PBE0, hgrid 0.4.", "Sorry, I meant the HOMO."]
  before: 'method(functional="PBE0", hgrid=0.4); report(orbital_cube(molecule("pyridine"), orbital="LUMO"))'
  study: 'method(functional="PBE0", hgrid=0.4); report(orbital_cube(molecule("pyridine"), orbital="HOMO"))'
- say: "Where would the detachment threshold of hydroxide come in a photoelectron experiment, with no change in bond length? Take it as the neutral OH catching an electron. B3LYP, crmult 9, eV."
  study: 'method(functional="B3LYP", crmult=9); report(electron_affinity(molecule("OH")), unit="eV")'
- say: "Among methane, ethylene, acetylene and benzene, which gives up an electron most easily? Delta-SCF at PBE0, hgrid 0.4."
  study: ['method(functional="PBE0", hgrid=0.4); report(lowest(ionisation_energy(molecule(["methane", "ethylene", "acetylene", "benzene"]))))', 'method(functional="PBE0", hgrid=0.4); report(ranked(ionisation_energy(molecule(["methane", "ethylene", "acetylene", "benzene"]))))']
- say: ["Rigid torsion scan of ethane at 0, 20, 40 and 60 degrees, energies with LDA.", "Redo with Hartree-Fock."]
  before: 'method(functional="LDA"); report(energy(set_dihedral("ethane", [0, 20, 40, 60])))'
  study: 'method(functional="HF"); report(energy(set_dihedral("ethane", [0, 20, 40, 60])))'
- say: "dH CH3OH -> CH2O + H2, 600K, B3LYP, kj"
  study: 'method(functional="B3LYP"); report(reaction_enthalpy(["CH3OH"], ["CH2O", "H2"], temperature=600), unit="kJ/mol")'
- say: "For the Marcus analysis I've got three of the four points and have somehow lost the last one. Optimise neutral thiophene with B3LYP, then take an electron out without moving the atoms and give me the total energy of that cation, in eV. Grid 0.35 like the others."
  study: 'method(functional="B3LYP", hgrid=0.35); report(energy(set_state(relax(molecule("thiophene")), charge=1)), unit="eV")'
- say: "Converge it to 1 meV per atom, PBEsol."
- say: "Metadynamics on alanine dipeptide in phi and psi at 300 K, BLYP-D3, and give me the free energy surface."
- say: "We're parametrising a polarisable water model and I'm suspicious of how much the monomer response depends on the functional. Using the geometry in water.xyz as it stands, could you get the polarisability with PBE, PBE0 and HF, all at crmult 8? A little table would be lovely."
  study: 'method(functional=["PBE", "PBE0", "HF"], crmult=8); report(polarizability(structure("water.xyz")))'
- say: "Step the two atoms of LiF through 1.50, 1.53, 1.56, 1.59, 1.62 and 1.65 angstrom, as a gas-phase diatomic, and tell me where the well bottoms out. PBE0."
  study: 'method(functional="PBE0"); report(equilibrium_distance(energy(set_distance(molecule("LiF"), [1.50, 1.53, 1.56, 1.59, 1.62, 1.65]))))'
- say: ["DOS of silicon, PBE, 8x8x8.", "It's spiky. Go to 12x12x12 and broaden by 0.15 eV."]
  before: 'method(functional="PBE", kpoints=(8,8,8)); report(density_of_states(crystal("Si")))'
  study: 'method(functional="PBE", kpoints=(12,12,12)); report(density_of_states(crystal("Si"), broadening=0.15))'
- say: "MeOH rot barrier C-O rigid PBE cm-1"
  study: 'method(functional="PBE"); report(rotation_barrier(molecule("methanol"), elements="C-O", relax=False), unit="cm-1")'
- say: ["Dipole of the SMILES N#Cc1ccccc1 at PBE, hgrid 0.4.", "Optimise before you take the dipole.", "Go up to B3LYP for the final number."]
  before: 'method(functional="PBE", hgrid=0.4); report(dipole(relax(smiles("N#Cc1ccccc1"))))'
  study: 'method(functional="B3LYP", hgrid=0.4); report(dipole(relax(smiles("N#Cc1ccccc1"))))'
- say: "phenolate opt, implicit water, PBE, crmult 7"
  study: ['method(functional="PBE", solvent="water", crmult=7); report(relax(deprotonate(molecule("phenol"))))', 'method(functional="PBE", solvent="water", crmult=7); report(relax(molecule("phenolate")))']
- say: "Relax the cell of MgO at 10 GPa, keeping the lattice constant at 4.21 angstrom. PBEsol, 6x6x6."
- say: "My student's ammonia adsorption numbers on copper look too strong to me, and I'd like an independent value before I say so. NH3 on the top site of Cu(111), nitrogen down, 3x3 with three layers and the bottom one fixed. revPBE with D3, 3x3x1 k-points, in kJ/mol."
  study: 'method(functional="revPBE", dispersion="d3", kpoints=(3,3,1)); report(adsorption_energy(surface(crystal("Cu"), (1,1,1), (3,3,3), fixed_layers=1), "NH3", site="top", down="N"), unit="kJ/mol")'
- say: "Is NO thermodynamically stable against N2 and O2 at 2000 K? I want the standard free energy of making one mole from the elements, B3LYP, kJ/mol."
  study: 'method(functional="B3LYP"); report(formation_gibbs_energy(molecule("NO"), temperature=2000), unit="kJ/mol")'
- say: "I need a map showing where a positive test charge would be drawn to around uracil, on a 3D grid. PBE, hgrid 0.4."
  study: 'method(functional="PBE", hgrid=0.4); report(potential_cube(molecule("uracil")))'
- say: "I've finally got round to the alkali halide table for the lecture notes, and it would be nice if the numbers were all from one source. Could you fit equations of state for LiF, NaCl and KCl with PBEsol, 4x4x4 k-points and hgrid 0.35? No hurry at all."
  study: 'method(functional="PBEsol", kpoints=(4,4,4), hgrid=0.35); report(equation_of_state(crystal(["LiF", "NaCl", "KCl"])))'
- say: "Magnetic anisotropy energy of hcp cobalt, noncollinear, PBE, 20x20x12."
- say: "Cp benzene 300-700K every 100, PBE"
  study: 'method(functional="PBE"); report(heat_capacity(molecule("benzene"), temperature=[300, 400, 500, 600, 700]))'
- say: ["Fragment charges in the water dimer, PBE, hgrid 0.35.", "Also show me the bond order between the two molecules."]
  before: 'method(functional="PBE", hgrid=0.35); report(fragment_charges(molecule("water dimer")))'
  study: 'method(functional="PBE", hgrid=0.35); report(fragment_charges(molecule("water dimer"))); report(bond_orders(molecule("water dimer")))'
- say: "NEB with 7 images starting from cyclobutene, PBE0. I haven't decided on the end point."
- say: ["Orbital energies of CO with PBE, hgrid 0.3, in eV.", "Stretch the bond to 1.25 angstrom and show them again."]
  before: 'method(functional="PBE", hgrid=0.3); report(orbital_energies(molecule("CO")), unit="eV")'
  study: 'method(functional="PBE", hgrid=0.3); report(orbital_energies(set_distance(molecule("CO"), 1.25)), unit="eV")'
- say: "B3LYP single pt nitrobenzene: E, dipole, homo, lumo"
  study: ['method(functional="B3LYP"); report(single_point(molecule("nitrobenzene"), properties=("energy", "dipole", "homo", "lumo")))', 'method(functional="B3LYP"); report(energy("nitrobenzene")); report(dipole("nitrobenzene")); report(homo("nitrobenzene")); report(lumo("nitrobenzene"))']
- say: "How deep is the first empty level of p-benzoquinone below vacuum, in eV? PBE0, crmult 7, with ethanol around it as a continuum."
  study: 'method(functional="PBE0", crmult=7, solvent="ethanol"); report(lumo(molecule("p-benzoquinone")), unit="eV")'
- say: "There's a long-running disagreement in our lab over how large the singlet-triplet splitting of NH comes out with a pure GGA. Would you settle it for us? Triplet as the reference, singlet above it, BLYP at hgrid 0.3, in eV. A round of coffee is riding on this."
  study: 'method(functional="BLYP", hgrid=0.3); report(spin_gap(molecule("NH"), multiplicities=(3,1)), unit="eV")'
- say: ["Relax methanol with PBE0 and show me the geometry.", "Use a 0.3 grid with crmult 7, this one is going in the paper."]
  before: 'method(functional="PBE0"); report(relax(molecule("methanol")))'
  study: 'method(functional="PBE0", hgrid=0.3, crmult=7); report(relax(molecule("methanol")))'
- say: "Optical rotation at 589 nm and the ECD spectrum of (R)-methyloxirane, B3LYP."
- say: "If I swap one magnesium for calcium in a 2x2x2 cell of periclase, what is the energy penalty? PBEsol, 2x2x2 k-points, eV."
  study: 'method(functional="PBEsol", kpoints=(2,2,2)); report(substitution_energy(supercell(crystal("MgO"), (2,2,2)), "Ca", element="Mg"), unit="eV")'
- say: "The synthetic people keep getting the wrong regioisomer and have decided it's my job to explain why. As a start, please optimise anisole with PBE in implicit ethanol, hgrid 0.4, and give me the Mulliken charges on that structure. I know, I know, but it's what they understand."
  study: 'method(functional="PBE", solvent="ethanol", hgrid=0.4); report(atomic_charges(relax(molecule("anisole"))))'
- say: "How much heat must go in to turn a mole of CF4 into separate atoms at 298 K? PBE0, hgrid 0.3, kJ/mol."
  study: 'method(functional="PBE0", hgrid=0.3); report(atomization_enthalpy(molecule("CF4"), temperature=298), unit="kJ/mol")'
- say: "Ebind formic acid dimer B3LYP-D3 relaxed kcal/mol"
  study: 'method(functional="B3LYP", dispersion="d3"); report(binding_energy(molecule("formic acid dimer"), relax=True), unit="kcal/mol")'
- say: ["Free energy of atomisation of O2 at 3000 K, PBE0.", "At 0.01 bar, we're modelling re-entry."]
  before: 'method(functional="PBE0"); report(atomization_gibbs_energy(molecule("O2"), temperature=3000))'
  study: 'method(functional="PBE0"); report(atomization_gibbs_energy(molecule("O2"), temperature=3000, pressure=0.01))'
- say: "Remove a chlorine from benzene and give me the energy of the radical, PBE, hgrid 0.35."
- say: "Before the summer student arrives I'd like a reference structure for her colour-centre project. Take a 2x2x2 supercell of LiF, remove one fluorine and relax the atoms with PBE, using 2x2x2 k-points. She can take it from there."
  study: 'method(functional="PBE", kpoints=(2,2,2)); report(relax(vacancy(supercell(crystal("LiF"), (2,2,2)), element="F")))'
- say: "What's the energy of carbon with PBEsol at hgrid 0.3? Could be the atom or the solid, I forget which the table needs."
- say: "We're fitting a kinetic isotope effect and the zero-point term is the piece I trust least. Could you give me the ZPE of ordinary ammonia minus that of ND3, with B3LYP and hgrid 0.3, in kJ/mol? I only need the difference. Thank you!"
  study: 'method(functional="B3LYP", hgrid=0.3); report(zero_point_energy(molecule("ammonia")) - zero_point_energy(set_isotope(molecule("ammonia"), "D", every=True)), unit="kJ/mol")'
- say: ["Work function of Pd(111), 1x1x5, PBE, 8x8x1.", "Let the slab relax first, and give it 20 angstrom of vacuum."]
  before: 'method(functional="PBE", kpoints=(8,8,1)); report(work_function(surface(crystal("Pd"), (1,1,1), (1,1,5))))'
  study: ['method(functional="PBE", kpoints=(8,8,1)); report(work_function(surface(crystal("Pd"), (1,1,1), (1,1,5), vacuum=20), relax=True))', 'method(functional="PBE", kpoints=(8,8,1)); report(work_function(relax(surface(crystal("Pd"), (1,1,1), (1,1,5), vacuum=20))))']
- say: "Cu a0, LDA vs PBE vs RPBE, k 10 10 10"
  study: 'method(functional=["LDA", "PBE", "RPBE"], kpoints=(10,10,10)); report(lattice_constant(crystal("Cu")))'
- say: "Which vibrations of ethylene actually show up in absorption, and with how many km/mol each? PBE0, hgrid 0.35."
  study: 'method(functional="PBE0", hgrid=0.35); report(ir_intensities(molecule("ethylene")))'
- say: "aimd \"my dimer.xyz\" 150 K 250 fs PBE-D3 h 0.45"
  study: 'method(functional="PBE", dispersion="d3", hgrid=0.45); report(molecular_dynamics(structure("my dimer.xyz"), temperature=150, duration=250))'
- say: "How much electronic energy is released when three acetylenes close up into benzene? Everything optimised, PBE0-D3, kcal/mol."
  study: 'method(functional="PBE0", dispersion="d3"); report(reaction_energy(["acetylene"], ["benzene"], relax=True), unit="kcal/mol")'
- say: ["Dipoles of acetone, THF, chloroform, DMSO and toluene with PBE, hgrid 0.4.", "Only keep the ones above 2 debye."]
  before: 'method(functional="PBE", hgrid=0.4); report(dipole(molecule(["acetone", "THF", "chloroform", "DMSO", "toluene"])))'
  study: 'method(functional="PBE", hgrid=0.4); report(within(dipole(molecule(["acetone", "THF", "chloroform", "DMSO", "toluene"])), above="2 Debye"))'
- say: "I'm revising the ion mobility manuscript and a reviewer wants a computed basicity scale to go with our bracketing experiments. Could you do the proton affinities of ammonia, dimethylamine and trimethylamine at 298 K with B3LYP and hgrid 0.35, in kcal/mol? The revision is due on the 14th."
  study: 'method(functional="B3LYP", hgrid=0.35); report(proton_affinity(molecule(["ammonia", "dimethylamine", "trimethylamine"]), temperature=298), unit="kcal/mol")'
- say: "Superconducting Tc of MgB2 from electron-phonon coupling, PBE, 24x24x24."
